import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { historyText } from '../../src/journal/forecast/history.js';
import { repositoryWith } from '../action/workflow.js';
import { modelServer, reviewer } from '../review/scene.js';
import { actionFolder, readReport } from '../support/bundle.js';
import { lines, samplesOf } from './samples.js';

const [LOOKUP, CREATE] = [/GetCacheEntryDownloadURL$/, /CreateCacheEntry$/];
const VERIFY = { '.github/outrider.yml': JSON.stringify({ verify: { unit: { run: 'node --version' } } }) };
const UNREAD = 'No forecast: the history of past runs could not be read from the cache.';

const saves = (github) => github.requests.filter(({ path }) => CREATE.test(path));

/** Runs the Action, which must pass calmly and leave no history behind. */
async function passing(github, event = { name: 'push' }, inputs = {}, options = {}) {
  const job = new Job(github, event);
  const quiet = { 'upload-sarif': 'false', 'upload-artifact': 'false' };
  const result = await job.step(actionFolder(), { with: { ...quiet, ...inputs }, ...options });
  expect(result).toMatchObject({ exitCode: 0, annotations: [], outputs: { status: 'complete' } });
  expect(existsSync(join(job.workspace, 'outrider-out/.history.json'))).toBe(false);
  return { ...result, workspace: job.workspace };
}

/** Saves a history on the default branch with the real client, as an earlier run would have. */
async function plant(github, key, text) {
  const job = new Job(github, { name: 'push' });
  const script = `import { mkdirSync, writeFileSync } from 'node:fs';
    const { saveCache } = await import(${JSON.stringify(import.meta.resolve('@actions/cache'))});
    mkdirSync('outrider-out');
    writeFileSync('outrider-out/.history.json', process.env.TEXT);
    await saveCache(['outrider-out/.history.json'], process.env.KEY);`;
  const runner = { ACTIONS_CACHE_SERVICE_V2: 'true', GITHUB_WORKSPACE: job.workspace, RUNNER_TEMP: job.temp };
  const env = { PATH: process.env.PATH, ...github.artifactEnvironment(job.run), ...runner, KEY: key, TEXT: text };
  await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], { cwd: job.workspace, env });
}

const prefixAskedOf = (github) => github.requests.findLast(({ path }) => LOOKUP.test(path)).body.key;

test('a review is forecast before it spends, compared after, and kept out of the comments', async () => {
  const server = await modelServer();
  server.script = reviewer();
  const github = await repositoryWith({ 'a.js': 'one();\n' });
  const inputs = { 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl };
  const review = (pull, options) => passing(github, { name: 'pull_request', pull }, inputs, options);
  const first = await review(github.openPull({ files: { 'a.js': 'two();\n' } }));
  expect(first.log).toMatch(/^No forecast yet for review with .*: it takes 5 past runs, and has 0\.$/m);
  const { forecast, review: reviewed } = readReport(first.workspace);
  expect(forecast).toBeUndefined();

  const past = [1, 2, 4, 8, 16].map((size) => ({ model: reviewed.model, size: lines(size), tokens: 9000 * size }));
  await plant(github, `${prefixAskedOf(github)}planted`, historyText(samplesOf(...past)));
  const pull = github.openPull({ branch: 'second', files: { 'b.js': 'a();\nb();\nc();\n' } });
  const { log, summary, workspace } = await review(pull);
  expect(log).toMatch(/from 5 past runs, scaled to 3 changed lines:\n {2}tokens: median 27,000[^]*Reviewing/);
  expect(log.match(/^Against the forecast: tokens [\d,]+ \(median 27,000\), cost/gm)).toHaveLength(1);
  const kept = readReport(workspace).forecast;
  expect(kept).toMatchObject({ samples: 5, size: lines(3), tokens: { median: 27_000 } });
  const [begin] = readFileSync(join(workspace, 'outrider-out/journal.jsonl'), 'utf8').split('\n');
  expect(JSON.parse(begin).data.forecast).toEqual(kept);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body + summary).not.toMatch(/forecast|percentile/i);

  expect((await review(pull)).log).toMatch(/No forecast yet for review with .* \(later round\)/);
});

test('a damaged history is begun anew and grows, and a newer one is left alone', async () => {
  const github = await repositoryWith(VERIFY);
  await passing(github);
  const prefix = prefixAskedOf(github);
  await plant(github, `${prefix}damaged`, '{"kind":"outrider-hist');
  expect((await passing(github)).log).toContain('and has 0.');
  expect((await passing(github)).log).toContain('and has 1.');

  await plant(github, `${prefix}newer`, '{"kind":"outrider-history","version":2}');
  const before = saves(github).length;
  expect((await passing(github)).log).toContain(UNREAD);
  expect(saves(github)).toHaveLength(before);
});

test.each([
  ['refuses', (github) => github.fail(LOOKUP, { status: 403, body: { msg: 'forbidden' } })],
  ['is down', (github) => github.fail(LOOKUP, 'bad-gateway', 9)],
  ['never answers', (github) => github.when(LOOKUP, () => new Promise(() => {}))],
])('when the cache %s, the run passes and does not replace the history', async (_, breakCache) => {
  const github = await repositoryWith(VERIFY);
  breakCache(github);
  expect((await passing(github)).log).toContain(UNREAD);
  expect(saves(github)).toEqual([]);
});

test.each([
  ['is denied', (github) => github.fail(CREATE, { status: 200, body: { ok: false, message: 'cache write denied:' } })],
  ['never ends', (github) => github.when(CREATE, () => new Promise(() => {}))],
])('a save that %s goes unremarked', async (_, breakCache) => {
  const github = await repositoryWith(VERIFY);
  breakCache(github);
  expect((await passing(github)).log).not.toMatch(/cache/i);
  expect(saves(github)).toHaveLength(1);
});
