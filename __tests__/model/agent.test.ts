import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { inOrder } from '../../src/eval/model-stand-in/script.js';
import { reportStop } from '../../src/model/stop.js';
import { defineTool } from '../../src/model/tool.js';
import { answering, PROVIDERS, reading, scriptedAgent, verdict } from '../support/model.js';

const PIXEL = 'iVBORw0KGgo=';
const toolThat = (run) => defineTool({ name: 'look', description: 'Looks.', input: z.object({}), run });
const screenshot = toolThat(() => [
  { type: 'text', text: 'The page' },
  { type: 'image', mediaType: 'image/png', base64: PIXEL },
]);
const looking = { calls: [{ name: 'look' }] };

describe.each(PROVIDERS)('%s', (provider) => {
  const start = (...steps) => scriptedAgent({ provider, script: inOrder(...steps), settings: { effort: 'low' } });

  test('uses tools, answers, and counts what the server counted', async () => {
    const { ask, server, budget, events } = await start({ text: 'Looking.', ...reading('a', 'b') }, answering('x'));
    expect(await ask()).toEqual({ stop: 'answered', answer: { bugs: ['x'] }, turns: 2 });
    expect(server.requests[1].latest).toBe('contents of a\ncontents of b');
    expect(JSON.stringify(server.requests[0].body)).toContain('effort":"low"');
    expect(budget.usage).toMatchObject({
      turns: 2,
      inputTokens: server.tokens.input,
      outputTokens: server.tokens.output,
    });
    expect(events).toMatchObject([
      { type: 'prompt', role: 'system' },
      { type: 'prompt', role: 'user', text: 'Review this.' },
      { type: 'model-turn', text: 'Looking.', inputTokens: server.requests[0].tokens.input },
      { type: 'tool-call', result: 'contents of a' },
      { type: 'tool-call', result: 'contents of b' },
      { type: 'model-turn' },
      { type: 'tool-call', outcome: 'answered' },
    ]);
  });

  test('caches the prefix across conversations, and the history within one', async () => {
    const many = reading(...Array.from({ length: 15 }, (_, index) => `f${index}`));
    const { ask, server, budget } = await scriptedAgent({
      provider,
      script: ({ turn }) => (turn < 4 ? many : answering()),
    });
    const system = 'A long instruction. '.repeat(200);
    await ask({ system, prompt: 'One' });
    await ask({ system, prompt: 'Two' });
    const counts = server.requests.map(({ tokens }) => tokens);
    expect(counts.slice(1, 4).map(({ cacheRead }) => cacheRead)).toEqual(counts.slice(0, 3).map(({ input }) => input));
    expect(counts[4].cacheRead).toBeGreaterThan(1000);
    expect(budget.usage).toMatchObject({ inputTokens: server.tokens.input, cachedTokens: server.tokens.cacheRead });
  });

  test('every mistake goes back to the model and costs a turn', async () => {
    const { ask, server } = await start(
      { calls: [{ name: 'write' }] },
      { calls: [{ name: 'read', input: '{"path": ' }] },
      { calls: [{ name: 'read', input: { path: 7 } }] },
      reading('missing'),
      answering('vague'),
      answering('exact'),
    );
    const check = ({ bugs }) => (bugs.includes('vague') ? 'Quote the line.' : undefined);
    expect(await ask({ answer: { ...verdict, check } })).toMatchObject({ answer: { bugs: ['exact'] }, turns: 6 });
    expect(server.requests.slice(1).map(({ latest }) => latest)).toEqual([
      'Error: There is no such tool. The tools are: read, verdict.',
      expect.stringMatching(/^Error: The arguments/),
      expect.stringContaining('path'),
      'Error: no such file',
      'Error: Quote the line.',
    ]);
  });

  test('sends images as images', async () => {
    const { ask, server } = await start(looking, answering());
    await ask({ tools: [screenshot] });
    expect(server.requests[1].messages.flatMap(({ images }) => images)).toEqual([PIXEL]);
    expect(server.requests[1].latest).not.toContain(PIXEL);
  });

  test.each(['', [], 'half \uD83D'])('a tool may return %j', async (result) => {
    const { ask } = await start(looking, answering());
    expect((await ask({ tools: [toolThat(() => result)] })).stop).toBe('answered');
  });

  test.each([{ text: 'Fine: `function f() {}` and {"other": 1}.' }, { text: '' }, {}])(
    'nudges once after %j',
    async (step) => {
      const { ask, server } = await start(step);
      expect(await ask()).toMatchObject({ stop: 'no-answer', turns: 2 });
      expect(server.requests[1].latest).toContain('Call verdict');
    },
  );

  test.each(['refusal', 'cut-off'])('a %s is not an answer, whatever calls it holds', async (stop) => {
    const { ask, budget } = await start({ ...answering(), stop });
    const result = await ask();
    expect(result).toEqual({ stop, error: expect.stringContaining('The model'), turns: 1 });
    expect(reportStop(result.stop)).toBe('provider-error');
    expect(budget.usage.turns).toBe(1);
  });

  test('no secret reaches the model, and one learnt midway leaves the history alone', async () => {
    const { ask, server, secrets } = await start(looking, answering());
    secrets.add('hunter2-hunter2');
    const leaky = toolThat(() => {
      secrets.add('learnt-later');
      return `${server.settings.apiKey} learnt-later`;
    });
    const result = await ask({ system: 'hunter2-hunter2', prompt: 'hunter2-hunter2 learnt-later', tools: [leaky] });
    expect(result.stop).toBe('answered');
    expect(server.requests[1]).toMatchObject({ system: '***', prompt: '*** learnt-later', latest: '*** ***' });
  });
});

test.each([
  'Here it is:\n```json\n{"bugs": ["a } b"]}\n```',
  '<think>{"bugs": ["draft"]}</think>{"bugs": ["a } b"]} Done {really}.',
  '<tool_call>{"name": "verdict", "arguments": {"bugs": ["a } b"]}}</tool_call>',
])('accepts an answer written as text: %s', async (text) => {
  const { ask } = await scriptedAgent({ provider: 'compatible', script: () => ({ text }) });
  expect(await ask()).toEqual({ stop: 'answered', answer: { bugs: ['a } b'] }, turns: 1 });
});

test.each([
  [{ maxTurns: 3 }, {}],
  [{}, { maxTurns: 3 }],
])('tells the model of its last turn (%j, budget %j)', async (options, caps) => {
  const script = ({ latest }) => (latest.includes('last turn') ? answering() : reading('a'));
  const { ask } = await scriptedAgent({ script, caps });
  expect(await ask(options)).toMatchObject({ stop: 'answered', turns: 3 });
});

test('a model that never answers stops at its own limit', async () => {
  const { ask } = await scriptedAgent({ script: () => reading('a') });
  expect(await ask({ maxTurns: 2 })).toMatchObject({ stop: 'no-answer', turns: 2 });
});

test('a paused reply is sent back unchanged, and a discarded one is not used', async () => {
  const script = inOrder(
    { text: 'So far', stop: 'paused' },
    { ...answering('bad'), stop: 'discarded' },
    answering('good'),
  );
  const { ask, server } = await scriptedAgent({ script });
  expect(await ask()).toEqual({ stop: 'answered', answer: { bugs: ['good'] }, turns: 3 });
  expect(server.requests[1].messages.at(-1)).toMatchObject({ role: 'assistant', text: 'So far' });
  expect(server.requests[2].body).toEqual(server.requests[1].body);
});

test('cancelling does not wait for a tool that never returns', async () => {
  const cancel = new AbortController();
  const stuck = toolThat(() => new Promise(() => cancel.abort()));
  const { ask } = await scriptedAgent({ script: () => looking });
  expect(await ask({ tools: [stuck], signal: cancel.signal })).toMatchObject({ stop: 'cancelled', turns: 1 });
});

test.each([
  'only-max-tokens',
  'only-max-completion-tokens',
  'low-output-limit',
  'no-call-ids',
  'object-arguments',
  'stop-with-calls',
  'reasoning-content',
  'no-images',
])('a compatible server with the quirk %s', async (quirk) => {
  const script = inOrder({ calls: [{ name: 'look', input: {} }, { name: 'look' }] }, answering('x'));
  const { ask, server } = await scriptedAgent({ provider: 'compatible', keyless: true, quirks: [quirk], script });
  expect(await ask({ tools: [screenshot] })).toEqual({ stop: 'answered', answer: { bugs: ['x'] }, turns: 2 });
  expect(server.requests[0].headers.authorization).toBeUndefined();
});
