import { expect, test } from 'vitest';
import { placesOf, repositoryWith, runAction, verdictOf } from '../action/workflow.js';
import { modelServer } from '../review/scene.js';
import { cart, cartTests, NODE, projectFiles } from './project.js';

async function pullWith(files, { base, lanes = { unit: NODE.lane }, ...options } = {}) {
  const github = await repositoryWith(projectFiles(lanes, base));
  const pull = github.openPull({ files, ...options });
  return { github, pull, round: (inputs) => runAction(github, { name: 'pull_request', pull }, inputs) };
}

const DOUBLES = "test('doubles', () => {\n  assert.strictEqual(times(2, 2), 5);\n});\n";

test('a failing test is told once, fails the check, and closes only by passing', async () => {
  const { github, pull, round } = await pullWith({ 'cart.test.js': cartTests(NODE, DOUBLES) });
  expect(await round()).toMatchObject({ exitCode: 1, outputs: { status: 'complete', 'new-findings': '1' } });
  expect(placesOf(pull)).toEqual(['cart.test.js:13']);
  expect(verdictOf(pull)).toContain('2 of 3 tests passed');
  expect(pull.threads[0].comments[0].body).toMatch(/4 !== 5[^]*log, line \d+/);
  expect(Object.keys(github.filesOf(github.artifacts[0]))).toContain('logs/unit.log');
  expect(github.alerts).toMatchObject([{ state: 'open', path: 'cart.test.js', line: 13 }]);

  pull.push({ 'notes.txt': 'more\n' });
  expect(await round()).toMatchObject({ exitCode: 1, outputs: { 'new-findings': '0' } });

  pull.push({ 'cart.test.js': cartTests(NODE, DOUBLES.replace('test(', 'test.skip(')) });
  expect((await round()).exitCode).toBe(0);
  expect(verdictOf(pull)).not.toContain('fixed');

  pull.push({ 'cart.js': 'this does not load' });
  await round();
  expect(verdictOf(pull)).not.toContain('fixed');

  pull.push({ 'cart.js': cart(), 'cart.test.js': cartTests(NODE, DOUBLES.replace('5', '4')) });
  expect(await round()).toMatchObject({ exitCode: 0, outputs: { findings: '0' } });
  expect(verdictOf(pull)).toMatch(/fixed.*3 tests passed/);
  expect(pull.threads.filter(({ line }) => line !== 1)).toHaveLength(1);
});

test('what the base fails too is not blamed on the pull request', async () => {
  const { pull, round } = await pullWith({ 'notes.txt': 'more\n' }, { base: { 'cart.js': cart('a - b') } });
  expect((await round({ 'fail-on': 'low' })).exitCode).toBe(0);
  expect(pull.threads).toEqual([]);
  expect(pull.comments[0].body).toContain('fails on the base too');
});

test('a test that the change broke from afar is in the summary, and the reviewer is told', async () => {
  const server = await modelServer();
  const { pull, round } = await pullWith({ 'cart.js': cart('a - b') });
  const { exitCode } = await round({ 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl });
  expect([exitCode, verdictOf(pull)]).toEqual([1, expect.stringContaining('1 new problem')]);
  expect(pull.comments[0].body).toContain('cart.test.js');
  expect(server.requests[0].prompt).toContain('Test `adds` fails (cart.test.js:7)');
});

test("a lane's output cannot give the runner commands", async () => {
  const run = "printf '%s\\n' '::error::x' '##[error]x' '::outrider step ##[error]x'; exit 1";
  const { round } = await pullWith({ 'notes.txt': 'more\n' }, { lanes: { unit: run } });
  const { exitCode, commands } = await round();
  expect(exitCode).toBe(1);
  expect(commands.length).toBeGreaterThan(0);
  expect(commands.filter((command) => Object.values(command).includes('x'))).toEqual([]);
});

test("a fork's lanes do not run where there are secrets", async () => {
  const { github, pull } = await pullWith({ 'cart.js': cart('a - b') }, { fork: true });
  const { exitCode, log } = await runAction(github, { name: 'pull_request_target', pull });
  expect(exitCode).toBe(2);
  expect(log).not.toContain('Running unit');
});
