import { createServer } from 'node:http';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { inOrder } from '../../src/eval/model-stand-in/script.js';
import { NO_USAGE } from '../../src/findings/report.js';
import { explainFailure } from '../../src/model/failure.js';
import { listenOnLoopback } from '../../src/system/loopback.js';
import { agentFor, answering, PROVIDERS, scriptedAgent } from '../support/model.js';

const atOnce = { 'retry-after-ms': '0' };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe.each(PROVIDERS)('%s', (provider) => {
  const start = (...steps) => scriptedAgent({ provider, script: inOrder(...steps) });

  test.each([
    ['bad-key', 'Put a valid key in `api-key`'],
    ['forbidden', "key's permissions"],
    ['no-credit', 'Add credit'],
    ['unknown-model', 'Check `model`'],
  ])('%s is final', async (fault, fix) => {
    const { ask, server, budget } = await start({ fault }, answering());
    const first = await ask();
    expect(first).toEqual({ stop: 'provider-error', error: expect.stringContaining(fix), turns: 0 });
    expect(await ask()).toEqual(first);
    expect(server.requests).toHaveLength(1);
    expect(budget.usage).toEqual(NO_USAGE);
  });

  test('passing faults are retried within one turn', async () => {
    const faults = ['rate-limit', 'overloaded', 'server-error'].map((fault) => ({ fault, headers: atOnce }));
    const { ask, events } = await start(...faults, answering());
    expect(await ask()).toMatchObject({ stop: 'answered', turns: 1 });
    expect(events.filter(({ type }) => type === 'model-error')).toHaveLength(3);
  });

  test.each(['drop', 'garbage'])('%s is retried', async (fault) => {
    const { ask } = await start({ fault }, answering());
    expect((await ask()).stop).toBe('answered');
  });

  test('too long an input ends only its own conversation', async () => {
    const { ask } = await start({ fault: 'too-long' }, answering());
    expect([(await ask()).stop, (await ask()).stop]).toEqual(['too-long', 'answered']);
  });

  test('cancelling abandons the call, whose cost is then unknown', async () => {
    const cancel = new AbortController();
    const script = () => (cancel.abort(), { fault: 'hang' });
    const { ask, budget } = await scriptedAgent({ provider, script });
    expect((await ask({ signal: cancel.signal })).stop).toBe('cancelled');
    expect(budget.usage).toMatchObject({ turns: 1, inputTokens: null, costUsd: null });
    expect(budget.notes.join()).toContain('may still be billed');
  });

  test('takes no credential, address or header from the environment, and prints nothing', async () => {
    const decoy = await start(answering());
    for (const maker of ['ANTHROPIC', 'OPENAI']) {
      for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
        vi.stubEnv(`${maker}_${name}`, 'ambient');
      vi.stubEnv(`${maker}_BASE_URL`, decoy.server.settings.apiUrl);
      vi.stubEnv(`${maker}_CUSTOM_HEADERS`, 'X-Extra: ambient\nAuthorization: ambient');
      vi.stubEnv(`${maker}_LOG`, 'debug');
    }
    const printers = ['debug', 'info', 'warn', 'error', 'log'].map((level) => vi.spyOn(console, level));
    const { ask, server } = await start(answering());
    expect((await ask()).stop).toBe('answered');
    expect(JSON.stringify(server.requests[0].headers)).not.toContain('ambient');
    expect(decoy.server.requests).toEqual([]);
    expect(printers.flatMap((printer) => printer.mock.calls)).toEqual([]);
  });

  test('takes an address with or without its path', async () => {
    const { server } = await start(answering());
    const { origin } = new URL(server.settings.apiUrl);
    const route = { anthropic: 'messages', openai: 'responses', compatible: 'chat/completions' }[provider];
    for (const path of ['', '/v1/', `/v1/${route}`, '/v1?api-version=1']) {
      const { ask } = await agentFor({ ...server.settings, apiUrl: origin + path });
      expect(await ask()).toMatchObject({ stop: 'answered' });
    }
  });
});

test('no call outlives the deadline', async () => {
  const { ask, budget } = await scriptedAgent({ script: () => ({ fault: 'hang' }) });
  expect((await ask({ share: budget.share({ deadline: Date.now() + 200 }) })).stop).toBe('time');
});

test.each([{ 'retry-after': '80' }, { 'x-should-retry': 'false' }])('does not retry after %j', async (headers) => {
  const { ask, budget, server } = await scriptedAgent({ script: () => ({ fault: 'rate-limit', headers }) });
  const result = await ask({ share: budget.share({ deadline: Date.now() + 70_000 }) });
  expect(result).toMatchObject({ stop: 'provider-error', error: expect.stringContaining('(429') });
  expect(server.requests).toHaveLength(1);
});

test('a provider that stays down is given up on', async () => {
  const { ask, server } = await scriptedAgent({ script: () => ({ fault: 'overloaded', headers: atOnce }) });
  for (let call = 0; call < 5; call++) expect((await ask()).stop).toBe('provider-error');
  expect(server.requests).toHaveLength(3 * 4);
});

test('a server that is not running is named', async () => {
  const server = await ModelStandIn.start({ provider: 'compatible', script: () => answering() });
  const { ask } = await agentFor(server.settings);
  await server.close();
  expect((await ask()).error).toMatch(
    /^http:\/\/127\.0\.0\.1:\d+ could not be reached \(ECONNREFUSED\)\. Check `api-url`/,
  );
});

test('a key that the server quotes stays out of the error', async () => {
  const script = ({ headers }) => Promise.reject(new Error(`${'x'.repeat(270)} Bad header ${headers.authorization}`));
  const { ask, events } = await scriptedAgent({ provider: 'compatible', script });
  const result = await ask();
  expect(result.error).toContain('Bad header Bearer ***');
  expect(JSON.stringify([result, events])).not.toContain('local-');
});

test.each([
  [402, { message: 'Pay' }, 'final'],
  [400, { message: 'Your credit balance is too low' }, 'final'],
  [429, { code: 'project_spend_limit_exceeded' }, 'final'],
  [400, { message: 'This model does not support the effort parameter' }, 'final'],
  [400, { message: 'gemma does not support tools' }, 'final'],
  [307, undefined, 'final'],
  [400, { code: 'cyber_policy' }, 'refusal'],
  [413, undefined, 'too-long'],
  [400, { code: 400, message: "This model's maximum context length is 8192 tokens" }, 'too-long'],
  [408, undefined, 'passing'],
  [400, { message: 'Something else' }, 'rejected'],
])('%d %j is %s', (status, error, kind) => {
  expect(explainFailure(Object.assign(new Error('failed'), { status, error }), { model: 'm' }).kind).toBe(kind);
});

test("a gateway that knows only Anthropic's older version is sent that from then on", async () => {
  const versions = [];
  const gateway = createServer(({ headers }, response) => {
    versions.push(headers['anthropic-version']);
    const isKnown = headers['anthropic-version'] === '2023-06-01';
    const reply = { content: [{ type: 'tool_use', id: 'a', name: 'verdict', input: {} }], stop_reason: 'tool_use' };
    const error = { type: 'invalid_request_error', message: 'anthropic-version: not a valid version' };
    response.writeHead(isKnown ? 200 : 400, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isKnown ? reply : { type: 'error', error }));
  });
  const apiUrl = `http://127.0.0.1:${await listenOnLoopback(gateway)}`;
  onTestFinished(() => gateway.close().closeAllConnections());
  const { ask } = await agentFor({ provider: 'anthropic', apiKey: 'a-key-for-tests', apiUrl });
  expect([(await ask()).stop, (await ask()).stop]).toEqual(['answered', 'answered']);
  expect(versions).toEqual(['2026-10-21', '2023-06-01', '2023-06-01']);
});

test('a model that has no tools in Chat Completions is pointed to the other provider', () => {
  const message = 'Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses.';
  expect(explainFailure({ status: 400, error: { message } }, { model: 'gpt-6-astra' })).toMatchObject({
    kind: 'final',
    message: expect.stringContaining('Set `provider` to openai'),
  });
});
