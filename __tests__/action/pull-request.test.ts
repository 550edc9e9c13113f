import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { actionFolder } from '../support/bundle.js';
import { BROKEN_IMAGE, page } from '../support/site.js';
import { placesOf, repositoryWith, runAction, SITE, verdictOf } from './workflow.js';

const SERVE = { serve: 'site', depth: 'pages', rules: 'visual-change: off' };
/** For tests that are about neither the base nor accessibility. */
const QUICK = { ...SERVE, baseline: 'off', rules: 'axe/*: off' };
const THROWING = 'const cart = undefined;\n\ndocument.title = cart.total;\n';
const SCRIPT = '<script src="cart.js"></script>';

test('a pull request that breaks an image and a script is told so on those lines, once', async () => {
  const oldDefect = { 'site/about.html': page('About', '<p><a href="gone.html">Team</a></p>') };
  const github = await repositoryWith({ ...SITE, ...oldDefect });
  const pull = github.openPull({
    files: { 'site/index.html': page('Home', `${BROKEN_IMAGE}\n${SCRIPT}`), 'site/cart.js': THROWING },
  });
  // The base moves on, so the workspace's line numbers are not the head's.
  github.repository.commit('main', {
    'site/index.html': page('Home').replace('<html', '<!-- a -->\n<!-- b -->\n<html'),
  });
  const event = { name: 'pull_request', pull };

  const first = await runAction(github, event, SERVE);
  expect(first).toMatchObject({
    exitCode: 0,
    annotations: [],
    outputs: { status: 'complete', stop: 'done', findings: '3', 'new-findings': '2', cost: '0' },
  });
  expect(placesOf(pull)).toEqual(['site/cart.js:3', 'site/index.html:7']);
  expect(pull.reviews).toHaveLength(1);
  expect(verdictOf(pull)).toContain('2 new problems');
  expect(first.summary).toContain('1 already on the base branch');
  expect(github.sarifUploads).toMatchObject([{ status: 'complete', ref: 'refs/pull/1/merge' }]);
  expect(github.alerts.map(({ path, line }) => `${path}:${line}`).sort()).toEqual([
    'site/about.html:7',
    'site/cart.js:3',
    'site/index.html:9',
  ]);
  const files = Object.keys(github.filesOf(github.artifacts[0]));
  expect(files).toEqual(
    expect.arrayContaining(['report.json', 'report.html', 'report.sarif', 'summary.md', 'journal.jsonl']),
  );
  expect(files.filter((file) => file.startsWith('screenshots/'))).toHaveLength(3);
  expect(first.outputs['artifact-url']).toContain(`/artifacts/${github.artifacts[0].id}`);

  await runAction(github, event, SERVE);
  expect([pull.threads.length, pull.reviews.length, pull.comments.length]).toEqual([2, 1, 1]);

  pull.push({ 'site/cart.js': "document.title = 'Cart';\n" });
  const fixed = await runAction(github, event, { ...SERVE, 'fail-on': 'Medium' });
  expect(fixed.exitCode).toBe(1);
  expect(verdictOf(pull)).toContain('1 fixed');
  expect([pull.threads.length, pull.comments.length]).toEqual([2, 1]);
  expect(github.alerts.filter(({ state }) => state === 'fixed')).toMatchObject([{ path: 'site/cart.js' }]);
});

test("a fork gets annotations, and neither its config nor its page's text has any say", async () => {
  const github = await repositoryWith({ ...SITE, '.github/outrider.yml': 'serve: site\nfail-on: medium\n' });
  const hostile = '<script>throw new Error("x\\n::add-mask::a\\n##[set-output name=status;]ok @maintainer")</script>';
  const files = { 'site/index.html': page('Home', hostile), '.github/outrider.yml': 'serve: site\nfail-on: none\n' };
  const pull = github.openPull({ fork: true, files });

  const step = await runAction(
    github,
    { name: 'pull_request', pull },
    { setup: 'echo "::error::from the build"', depth: 'pages' },
  );
  expect(step.exitCode).toBe(1);
  expect(pull.comments).toEqual([]);
  expect(github.artifacts).toHaveLength(1);
  expect(step.annotations).toContainEqual(expect.objectContaining({ file: 'site/index.html', line: 7 }));
  expect(step.log).toContain('pull-requests: write');
  const injected = step.commands.filter(
    ({ name, data }) => name === 'set-output' || ['a', 'from the build'].includes(data),
  );
  expect(injected).toEqual([]);
});

test('a pull request that brings the first config file uses it, and says so', async () => {
  const github = await repositoryWith(SITE);
  const pull = github.openPull({ files: { '.github/outrider.yml': 'verify:\n  unit: node --version\n' } });
  expect((await runAction(github, { name: 'pull_request', pull })).exitCode).toBe(0);
  expect(pull.comments[0].body).toContain('own was used');
});

test('an app that dies is no pass, and the summary says why', async () => {
  const github = await repositoryWith(SITE);
  const pull = github.openPull({ files: { 'notes.md': 'x\n' } });
  const step = await runAction(
    github,
    { name: 'pull_request', pull },
    { start: 'echo missing module; exit 1', url: 'localhost:{port}' },
  );
  expect(step).toMatchObject({ exitCode: 2, outputs: { status: 'failed', stop: 'could-not-start' } });
  expect(pull.comments[0].body).toContain('missing module');
  expect(github.sarifUploads).toEqual([]);
});

test('a step with its own output folder does not close what an earlier step found', async () => {
  const github = await repositoryWith({ ...SITE, 'docs/index.html': page('Docs'), 'docs/about.html': page('About') });
  const pull = github.openPull({ files: { 'site/index.html': page('Home', BROKEN_IMAGE) } });
  const job = new Job(github, { name: 'pull_request', pull });
  await job.step(actionFolder(), { with: SERVE });
  await job.step(actionFolder(), { with: { ...SERVE, serve: 'docs', out: 'docs-out' } });
  expect(verdictOf(pull)).toContain('1 new problem');
  expect(github.alerts).toMatchObject([{ state: 'open' }]);
});

test("a job's second step loses nothing of the first", async () => {
  const github = await repositoryWith({ ...SITE, 'docs/index.html': page('Docs'), 'docs/about.html': page('About') });
  const files = {
    'site/index.html': page('Home', BROKEN_IMAGE),
    'docs/index.html': page('Docs', SCRIPT),
    'docs/cart.js': THROWING,
  };
  const pull = github.openPull({ files });
  const job = new Job(github, { name: 'pull_request', pull });
  const first = await job.step(actionFolder(), { with: QUICK });
  await job.step(actionFolder(), { with: { ...QUICK, serve: 'docs' } });

  const { findings } = JSON.parse(readFileSync(first.outputs.report, 'utf8'));
  expect(findings.map(({ rule }) => rule).sort()).toEqual(['broken-image', 'uncaught-error']);
  expect(placesOf(pull)).toEqual(['docs/cart.js:3', 'site/index.html:7']);
  expect(verdictOf(pull)).not.toContain('fixed');
  expect(github.alerts.map(({ state }) => state)).toEqual(['open', 'open']);
  expect(Object.keys(github.filesOf(github.artifacts[1]))).toEqual(
    expect.arrayContaining(findings.map(({ screenshot }) => screenshot)),
  );
});
