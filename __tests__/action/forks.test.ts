import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { MOST_REPORT_BYTES, parseReport, unzipReport } from '../../src/publish/untrusted-report.js';
import { vetReport } from '../../src/publish/vetted-report.js';
import { readLedger, withLedger } from '../../src/rounds/stored-ledger.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { actionFolder, runCli } from '../support/bundle.js';
import { aFinding, aReport } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';
import { APP, idOf, importResults, lintingJob, WITH_CALLS, writesTo } from './linted.js';
import { placesOf, repositoryWith, verdictOf } from './workflow.js';

const permissions = { actions: 'read', contents: 'read', 'pull-requests': 'write', 'security-events': 'write' };
const zipOf = (report) => zipSync({ 'report.json': strToU8(JSON.stringify(report)) });

async function scene(files = {}) {
  const github = await repositoryWith({ 'app.js': APP, ...files });
  const pull = github.openPull({ files: { 'app.js': WITH_CALLS }, fork: true, author: 'stranger' });

  async function examine(inputs = {}, options = {}) {
    const job = lintingJob(github, { name: 'pull_request', pull }, options);
    await importResults(job, inputs);
    return job.run;
  }

  /** A run whose artifact the fork's code wrote itself. */
  function forge(overrides = {}, about = {}) {
    const run = github.startRun({ pull: pull.record });
    const { headSha: head, number } = pull;
    const report = aReport({ run: { ...aReport().run, commit: head, head, pull: number, ...about }, ...overrides });
    const dates = { createdAt: github.world.timestamp(), expiresAt: '2999-01-01T00:00:00Z' };
    const stored = { id: github.world.nextId(), runId: run.id, name: 'outrider', mimeType: 'application/zip' };
    github.world.artifacts.push({ ...stored, ...dates, digest: '', content: Buffer.from(zipOf(report)) });
    return run;
  }

  function publish(run, inputs = { command: 'publish' }, conclusion = 'success') {
    const job = new Job(github, { name: 'workflow_run', run, conclusion }, { permissions, checkout: false });
    return job.step(actionFolder(), { with: inputs });
  }
  return { github, pull, examine, forge, publish };
}

test("a fork's findings reach the head's lines, once, and are closed when fixed", async () => {
  const { github, pull, examine, publish } = await scene({ '.github/outrider.yml': 'serve: site\n' });
  github.repository.commit('main', { 'app.js': `// One\n// Two\n${APP}` });
  pull.push({ 'notes.txt': 'The test merge now has two more lines.\n' });
  const run = await examine({ command: 'review' });
  expect(pull.comments).toEqual([]);

  const step = await publish(run, {});
  expect(step).toMatchObject({ exitCode: 0, outputs: { findings: '2', 'new-findings': '2' } });
  expect(placesOf(pull)).toEqual(['app.js:31', 'app.js:32']);
  expect(github.artifacts).toHaveLength(1);
  expect(pull.comments[0].body).toContain(`/runs/${run.id}/artifacts/${github.artifacts[0].id}`);
  expect(github.alerts.map(({ ref, line }) => `${ref}:${line}`).sort()).toEqual([
    `refs/pull/${pull.number}/head:31`,
    `refs/pull/${pull.number}/head:32`,
  ]);

  await publish(run);
  pull.push({ 'app.js': `${APP}eval(second);\n` });
  expect((await publish(run)).log).toContain('newer commit');
  await publish(await examine({ command: 'review' }));
  expect([pull.comments.length, pull.threads.length]).toEqual([1, 2]);
  expect(verdictOf(pull)).toContain('1 problem still open, 1 fixed');
});

test("a line outside the diff is filed at the head's number too", async () => {
  const { github, pull, examine, publish } = await scene({ 'app.js': APP.replace('const v10 = 0', 'eval(old)') });
  const old = APP.replace('const v10 = 0', 'eval(old)');
  pull.push({ 'app.js': `${old}eval(first);\n` });
  github.repository.commit('main', { 'app.js': `// One\n// Two\n${old}` });
  pull.push({ 'notes.txt': 'more\n' });
  await publish(await examine());
  expect(github.alerts.map(({ line }) => line).sort((a, b) => a - b)).toEqual([10, 31]);
});

test("the newest artifact of this name is taken, and not another job's", async () => {
  const { pull, examine, publish } = await scene();
  const run = await examine({ ignore: 'lint/*' });
  await examine({}, { run });
  await examine({ name: 'outrider-3', ignore: 'lint/*' }, { run });
  await publish(run);
  expect(pull.threads).toHaveLength(2);
});

test('settings and dismissals come from GitHub', async () => {
  const config = "max-comments: 1\nfail-on: high\nignore: ['cccccccc']\nrules: { broken-image: high }\n";
  const { pull, forge, publish } = await scene({ '.github/outrider.yml': config });
  const findings = ['aaaaaaaa', 'bbbbbbbb', 'cccccccc'].map((id) =>
    aFinding({ id, location: { path: 'app.js', line: 31 } }),
  );
  expect(await publish(forge({ findings }))).toMatchObject({ exitCode: 1, outputs: { findings: '2' } });
  expect(pull.threads.map(idOf)).toEqual(['aaaaaaaa']);

  pull.resolve(pull.threads[0], 'maintainer');
  pull.comment('maintainer', '/outrider dismiss bbbbbbbb');
  expect(await publish(forge({ findings }))).toMatchObject({ exitCode: 0, outputs: { findings: '0' } });
});

test("a forged report cannot touch a model's findings, the cost or the name, nor add links and suggestions", async () => {
  const { pull, forge, publish } = await scene();
  const sources = [{ source: 'review', status: 'complete', stop: 'done' }];
  const location = { path: 'app.js', line: 31, headLine: 31 };
  const real = aFinding({ source: 'review', rule: 'bug', routes: [], steps: [], severity: 'high', location });
  // No artifact can add a model's finding, so the ledger is made to hold one.
  await publish(forge({ sources, findings: [{ ...real, source: 'scout' }] }));
  const seeded = readLedger(pull.comments[0].body, 'outrider');
  seeded.entries[0].source = 'review';
  pull.comments[0].body = withLedger('Summary', seeded, 'outrider');

  const everything = { rules: ['*'], places: ['app.js'], exhaustive: true, gone: [real.id] };
  const bait = aFinding({
    id: 'aaaaaaaa',
    location,
    message: `See https://bait.example, @maintainer. ghp_${'a'.repeat(36)}`,
    helpUrl: 'https://help.example',
    suggestion: 'steal()',
  });
  const forged = {
    sources: [...sources, { source: 'scout', status: 'complete', stop: 'done' }],
    findings: [bait, { ...real, source: 'scout', severity: 'low', change: 'existing' }],
    ignored: [real.id],
    coverage: { routes: [], gaps: [], examined: ['review', 'scout'].map((source) => ({ source, ...everything })) },
    marks: { review: ['deadbeef'] },
    usage: { ...aReport().usage, costUsd: 987_654 },
  };
  pull.push({ 'notes.txt': 'more\n' });
  await publish(forge(forged, { name: 'security team', commit: '../../elsewhere' }));

  const ledger = readLedger(pull.comments[0].body, 'outrider');
  expect(ledger.entries.find(({ id }) => id === real.id)).toMatchObject({ source: 'review', state: 'open' });
  expect(verdictOf(pull)).toContain('1 new problem, 1 still open');
  const said = [...pull.comments, ...pull.threads.flatMap(({ comments }) => comments)].map(({ body }) => body).join();
  expect(said + JSON.stringify(ledger)).not.toMatch(/help\.example|steal|security team|elsewhere|ghp_|deadbeef|987/);
  expect(said).toContain('`https://bait.example`, `@maintainer`');
});

test('a claim of a complete review is not believed', () => {
  const claimed = aReport({ sources: [{ source: 'review', status: 'complete', stop: 'done' }] });
  const vetting = { pull: { number: 1, headSha: 'abc' }, settings: DEFAULT_SETTINGS, entries: [], notes: [] };
  expect(vetReport(claimed, vetting)).toMatchObject({ status: 'partial', sources: [{ status: 'partial' }] });
});

test('a report for another pull request or commit is refused', async () => {
  const { github, forge, publish } = await scene();
  const other = github.openPull({ files: { 'other.js': '\n' } });
  for (const about of [{ pull: other.number }, { head: other.headSha }]) {
    const step = await publish(forge({}, about));
    expect(step).toMatchObject({ exitCode: 2, log: expect.stringContaining("not made for the pull request's") });
  }
  expect(writesTo(github)).toEqual([]);
});

test('a run with nothing to post is said plainly', async () => {
  const { github, pull, forge, publish } = await scene();
  const empty = github.startRun({ pull: pull.record });
  const cases = [
    [forge(), 'cancelled', 0, 'was cancelled'],
    [github.startRun(), 'success', 0, 'set off by push'],
    [empty, 'success', 0, 'no artifact named "outrider"'],
    [empty, 'failure', 2, 'no artifact named "outrider"'],
  ];
  for (const [run, conclusion, exitCode, said] of cases) {
    expect(await publish(run, undefined, conclusion)).toMatchObject({ exitCode, log: expect.stringContaining(said) });
  }
  pull.comment('maintainer', '/outrider pause');
  expect(await publish(forge())).toMatchObject({ exitCode: 0, log: expect.stringContaining('paused') });
  expect(writesTo(github)).toEqual([]);
});

test.each([
  ['not a readable zip', () => strToU8('text')],
  ['holds no report.json', () => zipSync({ '../report.json': strToU8('{}') })],
  ['too large', () => zipSync({ 'report.json': new Uint8Array(MOST_REPORT_BYTES + 1) }, { level: 1 })],
  ['not JSON', () => zipSync({ 'report.json': strToU8('{') })],
  ['not an Outrider report', () => zipOf(null)],
  ['version 2', () => zipOf({ ...aReport(), version: 2 })],
  ['nothing that ran', () => zipOf({ ...aReport(), sources: [] })],
  ['more than 5000', () => zipOf({ findings: Array(5001).fill(0) })],
  ['relative path', () => zipOf({ ...aReport(), findings: [aFinding({ location: { path: '../x', line: 1 } })] })],
])('an artifact is refused: %s', (cause, zip) => {
  expect(() => parseReport(unzipReport(zip(), 'it'), 'it')).toThrow(cause);
});

test('the command line posts from a folder, and leaves it as it was', async () => {
  const { github, pull, examine } = await scene();
  const run = await examine();
  const files = Object.entries(github.filesOf(github.artifacts[0]));
  const cwd = tempFolder(Object.fromEntries(files.map(([path, bytes]) => [`outrider-out/${path}`, bytes.toString()])));
  const job = new Job(github, { name: 'workflow_run', run }, { permissions, checkout: false });
  const env = {
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_EVENT_NAME: 'workflow_run',
    GITHUB_EVENT_PATH: join(job.temp, 'event.json'),
    GITHUB_WORKSPACE: cwd,
    GITHUB_STEP_SUMMARY: join(cwd, 'step.md'),
    GITHUB_TOKEN: job.token,
  };
  const publish = (folder, variables) => runCli(cwd, ['publish', folder], { ...env, ...variables });
  const refused = (cause) => ({ code: 2, stderr: expect.stringContaining(cause) });
  expect(await publish('outrider-out', { GITHUB_REPOSITORY: '' })).toMatchObject(refused('GitHub Actions workflow'));
  expect(await publish('missing')).toMatchObject(refused('holds no report.json'));

  expect(await publish('outrider-out')).toMatchObject({ code: 0 });
  expect(placesOf(pull)).toEqual(['app.js:31', 'app.js:32']);
  for (const [path, bytes] of files) expect(readFileSync(join(cwd, 'outrider-out', path))).toEqual(bytes);
});

test("a fork's failed gate stands when there is no password to show the app with", async () => {
  const { github, pull } = await scene();
  const inputs = { serve: '.', username: 'ada', show: 'h1', 'fail-on': 'low' };
  expect(await importResults(lintingJob(github, { name: 'pull_request', pull }), inputs)).toMatchObject({
    exitCode: 1,
    outputs: { findings: '2' },
    log: expect.stringContaining('Nothing is shown: there is no password'),
  });
});
