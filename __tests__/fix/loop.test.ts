import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/compile.mjs';
import { scopeOf } from '../../src/fix/scope.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { serveFolder } from '../../src/app/static-server.js';
import { runGenerated } from '../proof/runner.js';
import { readReport, runCli } from '../support/bundle.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { cart, NODE, project, verifyIn } from '../verify/project.js';
import { edit, mender, planFor } from './mender.js';

const brokenCart = (files) => project({ unit: NODE.lane }, { 'cart.js': cart('a - b'), ...files });
const MEND = edit('cart.js', 'a - b', 'a + b');
const PLAN = planFor('cart.js');

async function fixIn(folder, subject, plans, attempts, args = []) {
  const { server, flags } = await mender(plans, attempts);
  const ended = await runCli(folder, ['fix', subject, ...flags, ...args]);
  if (ended.code === 2) throw new Error(ended.stderr);
  const journal = readFileSync(join(folder, 'outrider-out/journal.jsonl'), 'utf8');
  return { ...ended, ...readReport(folder), journal, requests: server.requests };
}
const apply = (folder, { patch }) => runGit(folder, 'apply', join('outrider-out', patch));

function remoteOf(folder) {
  const remote = tempFolder();
  runGit(remote, 'init', '--bare');
  runGit(folder, 'remote', 'add', 'origin', remote);
  return remote;
}

test('a failing lane is mended in a copy, nothing is pushed, and the patch applies', async () => {
  const folder = brokenCart();
  const remote = remoteOf(folder);
  const { code, fix, journal } = await fixIn(folder, 'unit', [PLAN], [[MEND]]);
  expect([code, fix]).toMatchObject([0, { outcome: 'verified', files: ['cart.js'], attempts: 1 }]);
  expect([runGit(folder, 'status', '--porcelain'), runGit(folder, 'worktree', 'list').includes('\n')]).toEqual([
    '',
    false,
  ]);
  for (const part of ['fix/check', 'fix/plan', 'fix/step', 'fix/attempt']) expect(journal).toContain(`"${part}"`);
  expect(runGit(remote, 'branch')).toBe('');
  apply(folder, fix);
  expect((await verifyIn(folder)).code).toBe(0);
});

test('a check that already passes costs nothing', async () => {
  const folder = brokenCart();
  const { findings } = await verifyIn(folder);
  writeFiles(folder, { 'cart.js': cart() });
  const { code, fix, requests } = await fixIn(folder, findings[0].id, [PLAN], []);
  expect([code, fix.outcome, requests]).toEqual([0, 'passes-already', []]);
});

test('a plan or an edit that touches the test, or a path under a file, is refused', async () => {
  const folder = brokenCart();
  const cheat = [
    edit('cart.test.js', '5);', '-1);'),
    edit('./.github/outrider.yml', 'node', 'true'),
    edit('cart.js/sum.js', '', 'export {};'),
  ];
  const { code, fix, requests } = await fixIn(folder, 'unit', [planFor('cart.test.js'), PLAN], [cheat]);
  expect([code, fix]).toMatchObject([1, { outcome: 'no-patch', files: [] }]);
  expect(fix.account.join(' ')).toContain('refused edits to `cart.test.js`');
  expect(requests[1].latest).toContain('existing tests, which a fix cannot edit');
  expect(requests[3].latest).toMatch(
    /existing tests[^]*the config or the workflows[^]*nothing can be written under it/,
  );
});

test('two strikes end a step, and the second plan starts afresh on the stronger model', async () => {
  const futile = [[edit('cart.js', 'a - b', '(a - b)')], [edit('cart.js', '(a - b)', '+(a - b)')]];
  const args = ['--fix-model', 'stronger'];
  const { fix, requests } = await fixIn(brokenCart(), 'unit', [PLAN], [...futile, [MEND]], args);
  expect(fix).toMatchObject({ outcome: 'verified', attempts: 3, diff: expect.stringContaining('=> a + b;') });
  const plans = requests.filter(({ tools }) => tools.at(-1).name === 'plan');
  expect(plans.map(({ model }) => model === 'stronger')).toEqual([false, true]);
  expect(plans[1].prompt).toContain('+(a - b)');
});

test('a fix that breaks another test is repaired, or else labelled unverified', async () => {
  const folder = brokenCart();
  const [{ id }] = (await verifyIn(folder)).findings;
  const careless = [MEND, edit('cart.js', 'a * b', 'a / b')];
  const stuck = await fixIn(folder, id, [PLAN], [careless]);
  expect([stuck.code, stuck.fix]).toMatchObject([1, { outcome: 'unverified', attempts: 3 }]);
  expect(stuck.stdout).toMatch(/Unverified fix[^]*1 test fails that did not before[^]*no improvement/);

  const repaired = await fixIn(folder, id, [PLAN], [careless, [edit('cart.js', 'a / b', 'a * b')]]);
  expect(repaired.fix).toMatchObject({ outcome: 'verified', attempts: 2 });
  runGit(folder, 'apply', `outrider-out/fixes/${id}.patch`);
  expect(readFileSync(join(folder, 'cart.js'), 'utf8')).toBe(cart());
});

test('code that keeps the tests from running is no fix', async () => {
  const exit = edit('cart.js', 'export const add', 'process.exit(0);\nexport const add');
  expect((await fixIn(brokenCart(), 'unit', [PLAN], [[exit]], ['--fix-attempts', '1'])).fix.outcome).toBe('unverified');
});

test('a test file that did not load is mended when its tests run', async () => {
  const folder = brokenCart({ 'cart.js': cart('a +') });
  expect((await fixIn(folder, 'unit', [PLAN], [[edit('cart.js', 'a +', 'a + b')]])).fix.outcome).toBe('verified');
});

test("a file's line endings are kept", async () => {
  const folder = brokenCart({ 'cart.js': cart('a - b').replaceAll('\n', '\r\n') });
  apply(folder, (await fixIn(folder, 'unit', [PLAN], [[edit('cart.js', 'a - b;\nexport', 'a + b;\nexport')]])).fix);
  expect(readFileSync(join(folder, 'cart.js'), 'utf8')).toBe(cart().replaceAll('\n', '\r\n'));
});

test('a branch is pushed when asked, and never overwritten', async () => {
  const folder = brokenCart();
  const remote = remoteOf(folder);
  const { fix } = await fixIn(folder, 'unit', [PLAN], [[MEND]], ['--fix-push']);
  expect(runGit(remote, 'show', `${fix.branch}:cart.js`)).toBe(cart().trim());
  const again = await fixIn(folder, 'unit', [PLAN], [[edit('cart.js', 'a - b', 'b + a')]], ['--fix-push']);
  expect(again.fix.account.at(-1)).toContain('exists');
});

test("a scout's finding in the example shop is fixed, and its generated test then passes", async () => {
  const folder = tempRepository({ '.github/outrider.yml': 'serve: site\n', '.gitignore': 'outrider-out/\n' });
  cpSync(join(root, 'examples/shop'), join(folder, 'site'), { recursive: true });
  await runCli(folder, ['scout', '--depth', 'pages', '--baseline', 'off']);
  const junk = readReport(folder).findings.find(({ rule }) => rule === 'junk-text');
  const { fix } = await fixIn(
    folder,
    junk.id,
    [planFor('site/js/stock.js')],
    [[edit('site/js/stock.js', 'lamp', 'lantern')]],
  );
  expect(fix).toMatchObject({ outcome: 'verified', files: ['site/js/stock.js'] });

  apply(folder, fix);
  const tests = new Map([[junk.test, readFileSync(join(folder, 'outrider-out', junk.test), 'utf8')]]);
  const [before, after] = await Promise.all([join(root, 'examples/shop'), join(folder, 'site')].map(serveFolder));
  const outcomes = await runGenerated(tests, { before: before.url, after: after.url });
  await Promise.all([before.close(), after.close()]);
  expect(Object.values(outcomes).flatMap(Object.values)).toEqual([expect.stringContaining('expect('), 'passed']);
});

test.each([
  ['src/cart.js', true, [], 'nothing'],
  ['src/cart.test.js', false, [], 'nothing'],
  ['src/cart.test.js', true, ['src/cart.test.js'], 'existing tests'],
  ['.GitHub/workflows/ci.yml', false, [], 'workflows'],
  ['package.json', true, ['**'], 'how the checks run'],
  ['package.json', true, ['package.json'], 'nothing'],
  ['vitest.config.ts', false, [], 'how the checks run'],
  ['probe.mjs', false, ['probe.mjs'], 'is the proof'],
  ['scripts/check.sh', true, [], 'how the checks run'],
  ['tools/smoke.js', true, [], 'how the checks run'],
  ['lib/cart.js', true, ['src/**'], 'outside "fix-scope"'],
])('writing %s (exists: %s, scope: %j) is refused for: %s', (path, exists, fixScope, why) => {
  const run = 'CI=1 ./scripts/check.sh && node tools/smoke.js; eslint src/cart.js; node --check src/cart.js';
  const scope = scopeOf(
    { ...DEFAULT_SETTINGS, fixScope, verify: [{ run, workingDirectory: '.' }] },
    { probe: { path: 'probe.mjs' } },
    '/repo',
  );
  expect(scope(path, exists) ?? 'nothing').toContain(why);
});
