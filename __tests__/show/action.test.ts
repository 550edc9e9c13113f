import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { Job } from '../../src/eval/runner/job.js';
import { writesTo } from '../action/linted.js';
import { repositoryWith, runAction } from '../action/workflow.js';
import { actionFolder } from '../support/bundle.js';
import { shop } from './shop.js';

const site = (side) => Object.fromEntries(Object.entries(shop(side)).map(([name, html]) => [`site/${name}`, html]));

async function scene(pullOptions = {}) {
  const github = await repositoryWith(site('base'));
  const pull = github.openPull({ files: site('head'), ...pullOptions });
  function say(body, inputs = {}) {
    const comment = pull.comment('maintainer', body);
    const run = async () => {
      const job = new Job(github, { name: 'issue_comment', pull, comment });
      job.checkout({ ref: pull.headSha });
      const step = await job.step(actionFolder(), { with: { serve: 'site', ...inputs } });
      return { ...step, reactions: comment.reactions.map(({ content }) => content) };
    };
    return run;
  }
  const answers = () => pull.comments.filter(({ body }) => body.includes('<!-- outrider:')).map(({ body }) => body);
  return { github, pull, say, answers };
}

test('a comment gets one answer with the pictures, and starts no round', async () => {
  const { github, say, answers } = await scene();
  const { exitCode, reactions, outputs } = await say('/outrider show the checkout button')();
  expect({ exitCode, reactions }).toEqual({ exitCode: 0, reactions: ['eyes', '+1'] });
  expect(answers()).toEqual([expect.stringContaining(`[before, after and difference](${outputs['artifact-url']})`)]);
  expect(answers()[0]).toContain('It was called `Buy`.');
  expect(github.artifacts).toMatchObject([{ name: 'outrider-show' }]);
  expect(github.sarifUploads).toEqual([]);
  expect(writesTo(github).filter(({ path }) => /pulls|code-scanning/.test(path))).toEqual([]);
  // The changed page is searched first.
  expect(JSON.parse(readFileSync(outputs.report, 'utf8')).coverage.routes[0].route).toBe('/cart.html');
});

test("what is not found is answered once, with the commenter's words inert, and its cost counts towards the cap", async () => {
  const { github, say, answers } = await scene();
  const reply = { calls: [{ name: 'done', input: { found: false, why: 'No map.' } }], outputTokens: 1000 };
  const server = await ModelStandIn.start({ script: () => reply });
  onTestFinished(() => server.close());
  const { apiUrl, apiKey, model } = server.settings;
  const inputs = { provider: 'anthropic', 'api-url': apiUrl, 'api-key': apiKey, model, prices: `${model}: 0/100` };
  const { exitCode, reactions, outputs } = await say('/outrider show @everyone `<b>` on /about.html', inputs)();
  expect({ exitCode, reactions }).toEqual({ exitCode: 2, reactions: ['eyes', 'confused'] });
  expect(github.artifacts).toEqual([]);
  expect(Number(outputs.cost)).toBeCloseTo(0.1);
  const replies = () => answers().filter((body) => body.includes('outrider:answer'));
  expect(replies()).toEqual([expect.stringContaining("could not show** `@everyone '<b>' on /about.html`")]);
  expect(replies()[0]).toContain('The model did not find it either: No map.');

  const capped = say('/outrider show the map on /about.html', { ...inputs, 'max-pr-cost': '0.09' });
  await capped();
  await capped();
  expect(replies().slice(1)).toEqual([expect.stringContaining('was used up')]);
});

test("neither a fork's code nor a job that only reviews is used", async () => {
  const { say, answers } = await scene({ fork: true, author: 'stranger' });
  await say('/outrider show #pay')();
  await say('/outrider show #pay', { command: 'review' })();
  expect(answers()).toEqual([expect.stringContaining("fork's code"), expect.stringContaining('`command` input')]);
});

test("beside a round, the pictures get their own artifact and the outputs stay the round's", async () => {
  const { github, pull, answers } = await scene();
  const inputs = { command: 'scout, show', show: '#pay', serve: 'site', depth: 'pages', baseline: 'off' };
  const { exitCode, outputs, summary } = await runAction(github, { name: 'pull_request', pull }, inputs);
  expect(exitCode).toBe(0);
  expect(github.artifacts.map(({ name }) => name)).toEqual(['outrider', 'outrider-show']);
  expect(JSON.parse(readFileSync(outputs.report, 'utf8')).sources).toMatchObject([{ source: 'scout' }]);
  expect(summary).toContain('Found `Check out` on `/cart.html`');
  expect(answers()).toEqual([expect.stringContaining('outrider:summary')]);
});
