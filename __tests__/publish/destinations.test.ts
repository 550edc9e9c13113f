import { expect, test, vi } from 'vitest';
import { aFinding } from '../support/findings.js';
import { at, FAILED, numbered, PARTIAL, scene, targetFor, WORKFLOW } from './scene.js';

const SARIF = { uploadSarif: true };
const ARTIFACT = { uploadArtifact: true };
const states = (host) => host.alerts.map(({ path, line, state }) => `${path}:${line} ${state}`).sort();

test('SARIF is filed under the commit that was examined', async () => {
  const { host, pull, run } = await scene();
  const deployment = { eventName: 'deployment_status', ref: '', sha: pull.headSha };
  await run([at(21)], { settings: SARIF });
  await run([at(21)], { settings: SARIF, commit: pull.headSha });
  await run([at(21)], { settings: SARIF, target: targetFor(host, pull, deployment) });
  await run([at(2)], { settings: SARIF, target: targetFor(host) });
  expect(host.sarifUploads.map(({ ref, commit, status }) => [ref, commit, status])).toEqual([
    ['refs/pull/1/merge', pull.mergeSha, 'complete'],
    ['refs/pull/1/head', pull.headSha, 'complete'],
    ['refs/pull/1/head', pull.headSha, 'complete'],
    ['refs/heads/main', host.repository.sha('main'), 'complete'],
  ]);
});

test.for([
  { eventName: 'merge_group', ref: 'refs/heads/gh-readonly-queue/main/pr-1' },
  { eventName: 'deployment_status', ref: '' },
])('$eventName with no lasting ref gets annotations in place of SARIF', async (event) => {
  const { host, run } = await scene();
  const findings = Array.from({ length: 20 }, (_, index) => at(index + 1));
  const published = await run(findings, { settings: SARIF, target: targetFor(host, undefined, event) });
  expect([host.sarifUploads, published.problems]).toEqual([[], []]);
  expect(published.annotations).toHaveLength(6);
  expect(published.summary).toMatch(/^\*\*Outrider: 20 problems/);
});

test.for(['a branch', 'a pull request'])('on %s only a run that looked again closes an alert', async (where) => {
  const { host, run } = await scene();
  const options = { settings: SARIF, target: where === 'a branch' ? targetFor(host) : undefined };
  await run([at(2)], { ...options, report: PARTIAL });
  await run([], { ...options, report: PARTIAL });
  await run([], { ...options, report: FAILED });
  expect(states(host)).toEqual(['app.js:2 open']);
  await run([], options);
  expect(states(host)).toEqual(['app.js:2 fixed']);
});

test('on a branch, alerts of pages that failed, were left or were not operated stay open, and new ones come', async () => {
  const { host, run } = await scene();
  const options = { settings: SARIF, target: targetFor(host) };
  const click = { action: 'click', selector: 'button', label: 'Go' };
  const awkward = { title: 'A `[b]` {c} @d', message: 'See <e> \\ f.' };
  await run(
    [
      at(1, { routes: ['/'] }),
      at(2, { routes: ['/', '/down?a[]=1'], ...awkward }),
      at(3, { routes: ['/left'] }),
      at(4, { routes: ['/'], steps: [{ action: 'open', route: '/' }, click] }),
    ],
    options,
  );
  const messages = host.alerts.map(({ message }) => message);
  const sources = [{ source: 'scout', status: 'partial', stop: 'routes' }];
  const coverage = { routes: [], gaps: [], examined: [{ source: 'scout', rules: ['*'], places: ['/', '/down?a'] }] };
  await run([at(5)], { ...options, report: { sources, coverage } });
  expect(states(host)).toEqual(['app.js:1 fixed', 'app.js:2 open', 'app.js:3 open', 'app.js:4 open', 'app.js:5 open']);
  expect(host.alerts.slice(0, 4).map(({ message }) => message)).toEqual(messages);

  coverage.examined = [{ source: 'scout', rules: ['*'], operated: ['*'], places: ['/', '/down?a[]=1', '/left'] }];
  await run([], { ...options, report: { coverage } });
  expect(states(host).join()).not.toContain('open');
});

test('the backlog makes no alert on a changed line, even when the workflow file is new', async () => {
  const files = { 'app.js': numbered(1, 30), [WORKFLOW]: 'on: pull_request\n' };
  const { host, run } = await scene({ pull: { files } });
  await run([at(21), at(22, { change: 'existing' }), at(2), aFinding()], { settings: SARIF });
  expect(states(host)).toEqual(['app.js:2 open', 'app.js:21 open']);
});

test('SARIF that is rejected after the upload is a problem', async () => {
  const { host, run } = await scene();
  host.fail(/^GET .*sarifs/, { status: 404, body: { message: 'Not Found' } });
  host.fail(/^GET .*sarifs/, { status: 200, body: { processing_status: 'failed', errors: ['bad location'] } });
  expect((await run([at(21)], { settings: SARIF })).problems).toEqual([expect.stringContaining('bad location')]);
});

test('with no licence and no artifact token, comments are still posted', async () => {
  const { pull, run } = await scene({ hosting: { private: true, codeScanning: false } });
  vi.stubEnv('ACTIONS_RUNTIME_TOKEN', '');
  const { problems } = await run([at(21)], { settings: { ...SARIF, ...ARTIFACT } });
  expect(problems).toEqual([expect.stringContaining('no artifact token'), expect.stringContaining('not enabled')]);
  expect([pull.threads.length, pull.comments.length]).toEqual([1, 1]);
});

test('GitHub Enterprise Server is told what to do about artifacts', async () => {
  const { host, pull, run, allowArtifacts } = await scene();
  allowArtifacts();
  const target = targetFor(host, pull, { serverUrl: 'https://git.example.invalid' });
  expect((await run([], { settings: ARTIFACT, target })).problems).toEqual([
    expect.stringContaining('Enterprise Server'),
  ]);
});

test('the artifact holds our files with the summary, is linked, and takes a suffix if its name is taken', async () => {
  const { host, pull, run, summary, allowArtifacts } = await scene();
  allowArtifacts();
  const { artifactUrl } = await run([at(21, { screenshot: 'screenshots/a.png' })], { settings: ARTIFACT });
  const files = host.filesOf(host.artifacts[0]);
  expect(Object.keys(files).sort()).toEqual(['report.json', 'summary.md']);
  expect(files['summary.md'].toString()).toContain('1 new problem');
  expect(artifactUrl).toBe(`https://github.com/acme/shop/actions/runs/7/artifacts/${host.artifacts[0].id}`);
  expect(summary()).toContain(artifactUrl);
  expect(pull.threads[0].comments[0].body).toContain(`[screenshot](${artifactUrl})`);

  await run([], { settings: ARTIFACT });
  expect(host.artifacts.map(({ name }) => name)).toEqual(['outrider', 'outrider-2']);
});
