import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modelServer, reviewer } from '../review/scene.js';
import { readReport, runCli } from '../support/bundle.js';
import { runGit, tempRepository, writeFiles } from '../support/folders.js';
import { sarifLog } from '../support/sarif.js';
import { placesOf, repositoryWith, runAction, verdictOf } from './workflow.js';

const cart = (line) =>
  `export function average(prices) {\n  const sum = prices.reduce((a, b) => a + b, 0);\n  ${line}\n}\n`;
const [SOUND, BUG] = ['return prices.length ? sum / prices.length : 0;', 'return sum / prices.length;'];

async function reviewedPull(script) {
  const server = await modelServer();
  server.script = script;
  const github = await repositoryWith({ 'src/cart.js': cart(SOUND), 'README.md': 'A shop.\n' });
  const pull = github.openPull({ files: { 'src/cart.js': cart(BUG) } });
  const inputs = { 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl };
  return {
    server,
    github,
    pull,
    round: (more = {}) => runAction(github, { name: 'pull_request', pull }, { ...inputs, ...more }),
  };
}

test("a model's finding is posted once, costs nothing to carry, and closes when it is checked again", async () => {
  const { server, github, pull, round } = await reviewedPull(
    reviewer({ bugs: [{ quote: BUG, defect: { fix: `  ${SOUND}` } }] }),
  );
  const first = await round({ 'fail-on': 'low' });
  expect(first).toMatchObject({ exitCode: 0, outputs: { status: 'complete', 'new-findings': '1' } });
  expect(Number(first.outputs.cost)).toBeGreaterThan(0);
  expect(placesOf(pull)).toEqual(['src/cart.js:3']);
  expect(pull.threads[0].comments[0].body).toContain(`\`\`\`suggestion\n  ${SOUND}\n`);
  const written = Object.values(github.filesOf(github.artifacts[0])).join('') + first.rawLog;
  expect(written).not.toContain(server.settings.apiKey);

  const calls = server.requests.length;
  github.repository.commit('main', { 'README.md': 'A good shop.\n' });
  pull.rebase();
  pull.rename('src/cart.js', 'src/basket.js');
  await round();
  expect([server.requests.length, pull.threads.length]).toEqual([calls, 1]);
  expect(github.alerts.filter(({ state }) => state === 'open')).toMatchObject([{ path: 'src/basket.js', line: 3 }]);

  server.script = reviewer({ rechecked: 'fixed' });
  pull.push({ 'src/basket.js': cart('return sum / Math.max(1, prices.length);') });
  await round();
  expect(verdictOf(pull)).toContain('1 fixed');
  expect(server.rejections).toEqual([]);
});

test.each([[{ stop: 'refusal' }], [{ stop: 'cut-off' }], [{ fault: 'no-credit' }]])(
  '%j reads "not reviewed"',
  async (step) => {
    const { pull, round } = await reviewedPull(() => step);
    expect(await round()).toMatchObject({ exitCode: 2, outputs: { status: 'failed' } });
    expect(pull.comments[0].body).toMatch(/not reviewed/i);
    expect(pull.comments[0].body).not.toMatch(/no problems/i);
  },
);

test("the cap on a pull request's cost spans its rounds", async () => {
  const costly = (asked) => ({ ...reviewer()(asked), outputTokens: Math.min(asked.maxOutputTokens, 4000) });
  const { server, pull, round } = await reviewedPull(costly);
  const { outputs } = await round();
  const calls = server.requests.length;
  pull.push({ 'src/cart.js': cart('return sum;') });
  expect((await round({ 'max-pr-cost': Number(outputs.cost).toFixed(3) })).outputs.stop).toBe('cost');
  expect(server.requests).toHaveLength(calls);
  expect(pull.comments[0].body).toContain('max-pr-cost');
});

test('in a terminal, the local branch is reviewed with no GitHub', async () => {
  const server = await modelServer();
  server.script = reviewer({ bugs: [{ quote: BUG }] });
  const root = tempRepository({ 'src/cart.js': cart(SOUND), 'src/old.js': 'var old;\n' });
  runGit(root, 'switch', '--create', 'work');
  writeFiles(root, {
    'src/cart.js': cart(BUG),
    'lint.sarif': sarifLog([
      ['short-name', 'src/cart.js', 2],
      ['no-var', 'src/old.js', 1],
    ]),
  });
  runGit(root, 'commit', '--all', '--message', 'Simplify');

  const args = ['review', '--base', 'main', '--sarif', 'lint.sarif', '--api-url', server.settings.apiUrl];
  const { code, stdout } = await runCli(root, args, { ANTHROPIC_API_KEY: server.settings.apiKey });
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('src/cart.js:3') });
  expect(
    readReport(root)
      .findings.map(({ source }) => source)
      .sort(),
  ).toEqual(['review', 'sarif']);
  expect(readFileSync(`${root}/outrider-out/report.html`, 'utf8')).toContain('Parts of the diff');
});
