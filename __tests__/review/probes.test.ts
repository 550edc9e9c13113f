import { expect, test } from 'vitest';
import { repositoryWith, runAction, verdictOf } from '../action/workflow.js';
import { runGit, tempRepository, writeFiles } from '../support/folders.js';
import { modelServer, passOf, reviewer, runReview } from './scene.js';

const cart = (line) =>
  `export function average(prices) {\n  const sum = prices.reduce((a, b) => a + b, 0);\n  ${line}\n}\n`;
const [SOUND, BUG] = ['return prices.length ? sum / prices.length : 0;', 'return sum / prices.length;'];

const probeOf = (input, expected, more = {}) => ({
  id: 'S1',
  path: 'probe.mjs',
  content: `import { average } from './cart.mjs';
const got = average(${input});
if (got !== ${expected}) throw new Error('the average is ' + got);
`,
  command: 'node probe.mjs',
  failsWith: 'the average is',
  ...more,
});
const TRUE_PROBE = probeOf('[]', 0);

/** The model runs its probe, and then confirms the suspicion whatever came of it. */
const probing = (probe) => ({
  bugs: [{ quote: BUG, defect: { failure: 'It printed something else' } }],
  investigate: ({ turn, tools }) =>
    turn === 1 && tools.some(({ name }) => name === 'probe') ? { calls: [{ name: 'probe', input: probe }] } : undefined,
});

/** One review of a local branch, which is far cheaper than a run of the Action. */
async function probedLocally(probe, base = { 'cart.mjs': cart(SOUND) }) {
  const workspace = tempRepository({ 'README.md': 'A shop.\n', ...base });
  writeFiles(workspace, { 'cart.mjs': cart(BUG) });
  runGit(workspace, 'add', '--all');
  return runReview(await modelServer(), { workspace }, { settings: { probes: true }, ...probing(probe) });
}

async function probed(probe, { event = 'pull_request', ...pullOptions } = {}) {
  const server = await modelServer();
  server.script = reviewer(probing(probe));
  const github = await repositoryWith({ 'cart.mjs': cart(SOUND) });
  const pull = github.openPull({ files: { 'cart.mjs': cart(BUG) }, ...pullOptions });
  const inputs = { 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl, probes: 'true' };
  const round = (more, options) => runAction(github, { name: event, pull }, { ...inputs, ...more }, options);
  const findings = () => JSON.parse(github.filesOf(github.artifacts.at(-1))['report.json']).findings;
  const told = () => server.requests.findLast((asked) => passOf(asked) === 'investigate').latest;
  const wasOffered = () => server.requests.some(({ tools }) => tools.some(({ name }) => name === 'probe'));
  return { server, pull, round, findings, told, wasOffered };
}

test('a true finding is proved, shown with its real output, and closed by its probe alone', async () => {
  const { server, pull, round, findings } = await probed(TRUE_PROBE);
  expect((await round({ 'fail-on': 'medium' })).exitCode).toBe(1);
  expect(findings()).toMatchObject([{ proof: 'reproduced', probe: { onBase: 'passes' } }]);
  const { body } = pull.threads[0].comments[0];
  expect(body).toMatch(/passes on the base[^]*\$ node probe\.mjs[^]*Error: the average is NaN/);
  expect(body).not.toContain('It printed something else');

  server.script = reviewer({ rechecked: 'fixed' });
  pull.push({ 'cart.mjs': cart('return sum / (prices.length || 0);') });
  await round();
  expect(verdictOf(pull)).toContain('1 problem still open');

  server.script = reviewer({ rechecked: 'still-there' });
  pull.push({ 'cart.mjs': cart('return sum / (prices.length || 1);') });
  await round();
  expect(verdictOf(pull)).toContain('1 fixed');
  expect(server.requests.map(passOf)).not.toContain('recheck');
  expect(pull.threads).toHaveLength(1);
});

test('a finding whose probe passes is dropped, although the model confirms it', async () => {
  const { pull, round, findings } = await probed(probeOf('[2, 4]', 3));
  await round();
  expect([findings(), pull.threads]).toEqual([[], []]);
});

test('code that the base does not have is proved on the head alone', async () => {
  const { findings } = await probedLocally(TRUE_PROBE, {});
  expect(findings).toMatchObject([{ proof: 'reproduced', probe: { onBase: 'absent' } }]);
});

test.each([
  ['fails on the base too', probeOf('[2]', 7), 'in the same way before'],
  ['fails for another reason', probeOf('[]', 'missing'), 'proves nothing'],
  ['fails behind a pipe', probeOf('[]', 0, { command: 'node probe.mjs 2>&1 | cat' }), 'proves nothing'],
  ['would overwrite a file', probeOf('[]', 0, { path: 'cart.mjs' }), 'A probe is a new file'],
  ['lies outside the checkout', probeOf('[]', 0, { path: '../probe.mjs' }), 'inside it'],
])('a probe that %s proves nothing', async (_, probe, why) => {
  const { findings, requests } = await probedLocally(probe);
  expect(requests.at(-1).latest).toContain(why);
  expect(findings).toMatchObject([{ proof: 'unproven' }]);
});

test("a probe gets none of the job's variables", async () => {
  const { round, told } = await probed(
    probeOf('[]', 0, { content: 'console.log(Object.keys(process.env).join("\\n"))' }),
  );
  await round({}, { env: { DATABASE_URL: 'postgres://canary' } });
  expect(told()).toContain('PATH');
  expect(told()).not.toMatch(/DATABASE_URL|INPUT_|ACTIONS_|GITHUB_(?!WORKSPACE)/);
});

test.each([
  ['by default', {}, { probes: '' }],
  ['for a fork', { fork: true, event: 'pull_request_target' }, {}],
])('there are no probes %s', async (_, options, inputs) => {
  const { round, findings, wasOffered } = await probed(TRUE_PROBE, options);
  await round(inputs);
  expect([wasOffered(), findings()]).toMatchObject([false, [{ proof: 'unproven' }]]);
});
