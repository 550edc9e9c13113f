import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LaneLog } from '../../src/verify/lane-log.js';
import { LaneProgress } from '../../src/verify/progress.js';
import { sideBySide } from '../../src/verify/schedule.js';
import { readReport, runCli, startCli } from '../support/bundle.js';
import { runGit, writeFiles } from '../support/folders.js';
import { processesNaming } from '../support/processes.js';
import { cart, cartTests, NODE, project, RUNNERS, verifyIn } from './project.js';

const FAILS_ONCE = `test('pays', () => {
  const isFirst = !fs.existsSync('ran.mark');
  fs.writeFileSync('ran.mark', '');
  assert.ok(!isFirst, 'the bank is slow');
});`;
const PASSING_XML = '<testsuite name="old"><testcase name="a"/></testsuite>';

describe.each(Object.entries(RUNNERS))('under %s', (_, runner) => {
  const projectWith = (lane, files) => project({ unit: { ...runner.lane, ...lane } }, files, runner);

  test('a failing test is a finding with its message, its source line and its line in the log', async () => {
    const { code, lanes, findings, read } = await verifyIn(projectWith({}, { 'cart.js': cart('a - b') }));
    expect(code).toBe(1);
    expect(lanes.unit).toMatchObject({ state: 'fail', tests: { pass: 1, fail: 1, error: 0, skip: 0, complete: true } });
    expect(findings).toMatchObject([
      { source: 'verify', title: 'Test `adds` fails', location: { path: 'cart.test.js', line: 7 } },
    ]);
    const [{ log, evidence }] = findings;
    expect(evidence).toContain('-1 !== 5');
    expect(read(log.path).split('\n')[log.line - 1]).toContain('adds');
  });

  test('a lane that passes alone is flaky, and its test is named', async () => {
    const folder = projectWith({ retries: 2 }, { 'cart.test.js': cartTests(runner, FAILS_ONCE) });
    const { code, lanes, findings } = await verifyIn(folder, ['--fail-on', 'low']);
    expect(code).toBe(0);
    expect(lanes.unit).toMatchObject({ state: 'flaky', attempts: 2, flaky: [expect.stringContaining('pays')] });
    expect(findings).toMatchObject([{ proof: 'flaky' }]);
  });

  test('failures that are listed are known, until another joins them', async () => {
    const folder = projectWith({ known: 'known.txt' }, { 'cart.js': cart('a - b'), 'known.txt': 'adds\r\n' });
    expect(await verifyIn(folder, ['--fail-on', 'low'])).toMatchObject({
      code: 0,
      lanes: { unit: { state: 'known' } },
    });
    writeFiles(folder, { 'cart.js': cart('a - b', 'a / b') });
    const { code, findings } = await verifyIn(folder);
    expect([code, findings.map(({ title }) => title)]).toEqual([1, ['Test `multiplies` fails', 'Test `adds` fails']]);
  });

  test('the base tells old failures from new ones', async () => {
    const folder = projectWith({}, { 'cart.js': cart('a - b') });
    runGit(folder, 'switch', '--create', 'work');
    runGit(folder, 'commit', '--allow-empty', '--message', 'Work');
    expect(await verifyIn(folder, ['--base', 'main'])).toMatchObject({ code: 0, lanes: { unit: { state: 'known' } } });
    writeFiles(folder, { 'cart.js': cart('a - b', 'a / b') });
    const { code, findings } = await verifyIn(folder, ['--base', 'main']);
    expect([code, findings.map(({ change }) => change)]).toEqual([1, ['new', 'existing']]);
    expect(runGit(folder, 'worktree', 'list').split('\n')).toHaveLength(1);
  });

  test('a lane that changes tracked files is called out, and not run again', async () => {
    const rewriting = "test('saves', () => { fs.appendFileSync('saved.txt', 'x'); assert.fail('no'); });";
    const folder = projectWith({ retries: 2 }, { 'cart.test.js': cartTests(runner, rewriting), 'saved.txt': '' });
    const { lanes, stdout } = await verifyIn(folder);
    expect(lanes.unit).toMatchObject({ state: 'fail', attempts: 1, changed: ['saved.txt'] });
    expect(stdout).toContain('It changed tracked files: `saved.txt`');
  });

  const HANGS = `import { spawn } from 'node:child_process';
test('hangs', () => {
  spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)', process.cwd()], { detached: true, stdio: 'ignore' });
  fs.writeFileSync('began.mark', '');
  for (;;);
});`;

  test('a time limit ends the whole process tree, and nothing is known', async () => {
    const files = { 'cart.js': cart('a - b'), 'cart.test.js': cartTests(runner, HANGS), 'known.txt': '*' };
    // On a busy machine, a short limit can pass before the runner reaches the test.
    const limitedTo = async (minutes) => {
      const folder = projectWith({ 'timeout-minutes': minutes, known: 'known.txt' }, files);
      const result = await verifyIn(folder);
      return existsSync(join(folder, 'began.mark')) ? { ...result, folder } : limitedTo(minutes * 3);
    };
    const { code, lanes, findings, folder } = await limitedTo(0.05);
    expect([code, lanes.unit]).toMatchObject([1, { state: 'fail', tests: { complete: false } }]);
    expect(findings[0].title).toBe('Lane `unit` runs out of time');
    expect(processesNaming(folder)).toEqual([]);
  });

  test('a cancelled lane is interrupted, and the report is written', async () => {
    const folder = projectWith({ retries: 1 }, { 'cart.test.js': cartTests(runner, HANGS) });
    const { child, done } = startCli(folder, ['verify']);
    await expect.poll(() => existsSync(join(folder, 'began.mark')), { timeout: 60_000 }).toBe(true);
    child.kill('SIGINT');
    expect((await done).code).toBe(130);
    const lanes = [{ state: 'interrupted', attempts: 1 }];
    expect(readReport(folder)).toMatchObject({ stop: 'cancelled', findings: [], verify: { lanes } });
    expect(processesNaming(folder)).toEqual([]);
  });
});

const failing = (suite, name, message = 'Boom: 1') =>
  `<testcase classname="${suite}" name="${name}"><failure message="${message}"/></testcase>`;
const [OLD, FINE] = [failing('cart', 'adds'), '<testcase classname="tax" name="adds"/>'];

/** One run, with a lane for each case: its report on the base, and its report now. */
function verifyReports(cases, edits = {}) {
  const each = (make) => Object.fromEntries(Object.entries(cases).map(([name, sides]) => make(name, sides)));
  const reports = (side) => each((name, sides) => [`${name}.txt`, `<testsuite>${sides[side]}</testsuite>`]);
  const lanes = each((name) => [name, { run: `cp ${name}.txt ${name}.xml; exit 1`, reports: `${name}.xml` }]);
  const folder = project(lanes, reports(0));
  writeFiles(folder, { ...reports(1), ...edits });
  return verifyIn(folder, ['--base', 'main']);
}

test('an old failure is known while it fails alike, wherever it stands, and no test goes missing', async () => {
  const { lanes } = await verifyReports({
    'another-value': [OLD, failing('cart', 'adds', 'Boom: 2')],
    'another-file': [OLD, failing('basket', 'adds')],
    'fresh-id-in-name': [failing('cart', randomUUID()), failing('cart', randomUUID())],
    'others-stopped-running': [OLD + FINE, OLD],
    'another-way': [failing('cart', 'adds', 'KeyError: DATABASE'), OLD],
    'joined-by-namesake': [OLD, OLD + OLD],
  });
  expect(lanes).toMatchObject({
    'another-value': { state: 'known' },
    'another-file': { state: 'known' },
    'fresh-id-in-name': { state: 'known' },
    'others-stopped-running': { state: 'fail' },
    'another-way': { state: 'fail' },
    'joined-by-namesake': { state: 'fail' },
  });
});

test('an old failure that is left after tests were deleted is known', async () => {
  const { lanes, status } = await verifyReports({ unit: [OLD + FINE + FINE, OLD + FINE] }, { 'cart.test.js': '' });
  expect([status, lanes.unit.state]).toEqual(['complete', 'known']);
});

test('a test that the base stopped short of is not called new', async () => {
  const { findings } = await verifyReports({
    stopped: [OLD, failing('tax', 'rounds')],
    whole: [OLD + FINE, failing('tax', 'rounds') + FINE],
  });
  expect(findings.map(({ rule, change }) => `${rule} ${change}`).sort()).toEqual([
    'test-failed/stopped unknown',
    'test-failed/whole new',
  ]);
});

test('a runner that stops at an old failure is no pass', async () => {
  const { vitest } = RUNNERS;
  const laneWith = (option) => ({ ...vitest.lane, run: `${vitest.lane.run} ${option}`, known: 'known.txt' });
  const files = {
    'cart.js': cart('a - b', 'a / b'),
    'known.txt': 'adds',
    'bail.js': 'export default { test: { bail: 1 } };',
  };
  const folder = project({ told: laneWith('--bail 1'), configured: laneWith('--config bail.js') }, files, vitest);
  const { code, status, lanes, coverage } = await verifyIn(folder);
  expect([code, status]).toEqual([1, 'partial']);
  expect(lanes.told).toMatchObject({ state: 'fail', tests: { pass: 0, fail: 1, skip: 1 } });
  expect(lanes.told.remarks.join(' ')).toContain('old failures could hide new ones');
  expect(lanes.configured.state).toBe('known');
  expect(coverage.gaps).toEqual([expect.stringContaining('`configured` end at an old failure')]);
});

test('a failed first lane skips the rest, and its output explains it', async () => {
  const run = 'echo "::outrider step compile"; echo "cart.js: no such type"; exit 3';
  const folder = project({ unit: 'touch unit.mark', build: { run, first: true } });
  const { code, lanes, findings, stdout, stderr } = await verifyIn(folder);
  expect([code, lanes]).toMatchObject([1, { build: { state: 'fail' }, unit: { state: 'skipped' } }]);
  expect(existsSync(join(folder, 'unit.mark'))).toBe(false);
  expect(findings).toMatchObject([{ message: 'It exited with code 3 in step `compile`.' }]);
  expect(stdout).toContain('cart.js: no such type');
  expect(stdout + stderr).toContain('build: step compile');
});

test('lanes run side by side', async () => {
  const meeting = (own, other) => ({
    run: `touch ${own}.mark; until [ -e ${other}.mark ]; do sleep 0.1; done`,
    'timeout-minutes': 0.5,
  });
  const { code, lanes } = await verifyIn(project({ a: meeting('a', 'b'), b: meeting('b', 'a') }));
  expect([code, lanes]).toMatchObject([0, { a: { state: 'pass' }, b: { state: 'pass' } }]);
});

test('no more run than the limit allows, and a group or a shared report takes turns', async () => {
  const given = { a: { group: 'db' }, b: { group: 'db' }, c: { reports: ['r'] }, d: { reports: ['r'] }, e: {}, f: {} };
  const lanes = Object.entries(given).map(([name, lane]) => ({ name, reports: [], workingDirectory: '.', ...lane }));
  const [running, seen] = [new Set(), []];
  await sideBySide(lanes, 3, async ({ name }) => {
    seen.push([...running.add(name)].join(''));
    await new Promise(setImmediate);
    running.delete(name);
  });
  expect(seen).toEqual(['a', 'ac', 'ace', 'ceb', 'ebd', 'bdf']);
});

test('failed tests fail a lane that exits with 0', async () => {
  const { code, lanes } = await verifyIn(project({ unit: `${NODE.lane.run} | cat` }, { 'cart.js': cart('0') }));
  expect([code, lanes.unit.remarks]).toEqual([1, ['It exited with code 0, but tests failed.']]);
});

test('an old report does not count for a lane, and does for the reports setting', async () => {
  const folder = project({ unit: { run: 'true', reports: 'reports/*.xml' } }, { 'reports/old.xml': PASSING_XML });
  const { lanes, status, coverage } = await verifyIn(folder, ['--reports', 'reports/*.xml']);
  expect([status, coverage.gaps]).toEqual(['partial', [expect.stringContaining('It wrote no report')]]);
  expect(lanes.unit).toMatchObject({
    tests: { pass: 0, complete: false },
    remarks: [expect.stringContaining('Older')],
  });
  expect(lanes.reports).toMatchObject({ state: 'pass', tests: { pass: 1, complete: true } });
});

test('given reports that are cut off or missing are no pass', async () => {
  const folder = project({}, { 'cut.xml': PASSING_XML.slice(0, -5), 'empty.xml': '' });
  const cut = await verifyIn(folder, ['--reports', 'cut.xml']);
  expect(cut).toMatchObject({ status: 'partial', lanes: { reports: { state: 'interrupted' } } });
  const empty = await runCli(folder, ['verify', '--reports', 'empty.xml']);
  expect(empty).toMatchObject({ code: 2, stderr: expect.stringContaining('`empty.xml` is empty') });
  const missing = await runCli(folder, ['verify', '--reports', 'none/*.xml']);
  expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining('matches "none/*.xml"') });
});

test("a lane's environment has none of Outrider's secrets", async () => {
  const env = { ANTHROPIC_API_KEY: 'sk-ant-canary-1234567890', INPUT_PASSWORD: 'canary', SHOP_MODE: 'kept' };
  const folder = project({ env: 'env > env.mark' });
  await verifyIn(folder, [], { ...env, ALIAS: env.ANTHROPIC_API_KEY });
  const seen = readFileSync(join(folder, 'env.mark'), 'utf8');
  expect([seen.includes('canary'), seen.includes('SHOP_MODE=kept')]).toEqual([false, true]);
});

test.each([
  [{ run: 'true', retry: 1 }, 'retry'],
  [{ reports: 'a.xml' }, 'run'],
  [{ run: 'true', retries: 'many' }, 'retries'],
  [{ run: 'true', known: 'missing.txt' }, 'missing.txt'],
  [{ run: 'true', 'working-directory': '../other' }, 'inside the repository'],
])('the lane %j is refused before anything runs', async (bad, named) => {
  const folder = project({ good: 'touch good.mark', bad });
  expect(await runCli(folder, ['verify'])).toMatchObject({ code: 2, stderr: expect.stringContaining(named) });
  expect(existsSync(join(folder, 'good.mark'))).toBe(false);
});

test('progress gives the step and the last line, and warns once after five silent minutes', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const log = { info: vi.fn(), warning: vi.fn() };
  const progress = new LaneProgress('e2e', { log, clock: Date }, () => {});
  for (const line of ['::outrider step log in', 'waiting for the server']) progress.read(line);
  vi.advanceTimersByTime(299_000);
  expect(log.info.mock.lastCall).toEqual([expect.stringMatching(/log in\): waiting for the server/)]);
  expect(log.warning).not.toHaveBeenCalled();
  vi.advanceTimersByTime(600_000);
  expect(log.warning.mock.calls).toEqual([[expect.stringContaining('nothing for 5 minutes')]]);
});

test('of a flood, the log keeps the start and the end', () => {
  const log = new LaneLog('unit.log');
  for (let line = 0; line < 200_000; line++) log.add(`${line} ${'x'.repeat(99)}`);
  expect(log.text.length).toBeLessThan(5.1e6);
  expect(log.text).toMatch(/^0 x[^]*lines left out[^]*\n199999 x+\n$/);
});
