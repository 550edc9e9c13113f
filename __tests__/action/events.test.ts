import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/app/static-server.js';
import { Job } from '../../src/eval/runner/job.js';
import { actionFolder } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { BROKEN_IMAGE, page } from '../support/site.js';
import { placesOf, repositoryWith, runAction, SITE } from './workflow.js';

const BROKEN = { 'site/index.html': page('Home', BROKEN_IMAGE) };
/** These tests are about the event, and the least scouting finds the image. */
const QUICK = { depth: 'pages', rules: 'axe/*: off, visual-change: off' };

test('a push files alerts for its branch', async () => {
  const github = await repositoryWith({ ...SITE, ...BROKEN });
  const step = await runAction(github, { name: 'push' }, { ...QUICK, serve: 'site', url: '', 'upload-artifact': 'No' });
  expect(step.exitCode).toBe(0);
  expect(github.alerts).toMatchObject([
    { ref: 'refs/heads/main', rule: 'broken-image', path: 'site/index.html', line: 7 },
  ]);
  expect(github.artifacts).toEqual([]);
});

test("a merge queue applies the base's gate and posts nothing", async () => {
  const github = await repositoryWith({ ...SITE, '.github/outrider.yml': 'serve: site\nfail-on: low\n' });
  const pull = github.openPull({ files: { ...BROKEN, '.github/outrider.yml': 'serve: site\n' } });
  expect((await runAction(github, { name: 'merge_group', pull }, QUICK)).exitCode).toBe(1);
  expect([pull.comments, github.sarifUploads]).toEqual([[], []]);
});

test("a deployment's preview is scouted for its pull request, in place of the config's app", async () => {
  const github = await repositoryWith({ ...SITE, '.github/outrider.yml': 'start: exit 1\nurl: localhost:1\n' });
  const pull = github.openPull({ files: BROKEN, branch: 'banner' });
  const preview = await serveFolder(join(tempFolder({ ...SITE, ...BROKEN }), 'site'));
  onTestFinished(() => preview.close());
  const step = await runAction(github, { name: 'deployment_status', url: preview.url, branch: 'banner' }, QUICK);
  expect(step.exitCode).toBe(0);
  expect(placesOf(pull)).toEqual(['site/index.html:7']);
});

test('events that need no work say so, and ask GitHub nothing', async () => {
  const github = await repositoryWith(SITE);
  const pull = github.openPull({ files: BROKEN });
  for (const event of [
    { name: 'deployment_status', url: '', state: 'pending' },
    { name: 'pull_request', pull, action: 'closed' },
    { name: 'issue_comment', pull, comment: pull.comment('author', 'Looks good') },
  ]) {
    expect(await runAction(github, event, { serve: 'site' })).toMatchObject({
      exitCode: 0,
      log: expect.stringContaining('Nothing to do'),
    });
  }
  expect(github.requests).toEqual([]);
});

test.each([
  [true, "does not run a fork's code"],
  [false, "does not hold the pull request's head"],
])('pull_request_target runs no command on the wrong code (fork: %s)', async (fork, message) => {
  const github = await repositoryWith(SITE);
  const job = new Job(github, { name: 'pull_request_target', pull: github.openPull({ fork, files: BROKEN }) });
  const step = await job.step(actionFolder(), { with: { setup: 'touch ran', serve: 'site' } });
  expect(step).toMatchObject({ exitCode: 2, log: expect.stringContaining(message) });
  expect(existsSync(join(job.workspace, 'ran'))).toBe(false);
});

test('wrong inputs are named with their fix', async () => {
  const step = await runAction(await repositoryWith(SITE), { name: 'push' }, { 'fail-on': 'hihg', 'max-route': '3' });
  expect(step).toMatchObject({ exitCode: 2, outputs: { status: 'failed' } });
  expect(step.log).toContain('Did you mean "high"?');
  expect(step.log).toContain('Did you mean "max-routes"?');
});

test("with no base to build, the default branch's last run tells old findings from new", async () => {
  const old = { 'site/about.html': page('About', '<p><a href="gone.html">Team</a></p>') };
  const github = await repositoryWith({ ...SITE, ...old });
  const inputs = { serve: 'site', depth: 'pages', baseline: 'no-build', rules: 'axe/*: off' };
  await runAction(github, { name: 'push' }, inputs);
  const step = await runAction(github, { name: 'pull_request', pull: github.openPull({ files: BROKEN }) }, inputs);
  const { findings } = JSON.parse(readFileSync(step.outputs.report, 'utf8'));
  expect(findings.map(({ rule, change }) => `${rule} ${change}`).sort()).toEqual([
    'broken-image new',
    'broken-link existing',
  ]);
  expect(step.log).not.toContain('Comparing with the base');
  expect(step.annotations).toEqual([]);
});
