import { expect, test } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { repositoryWith, runAction } from '../action/workflow.js';
import { modelServer, reviewer } from '../review/scene.js';
import { actionFolder } from '../support/bundle.js';
import { cart, NODE, projectFiles } from '../verify/project.js';
import { edit, mender, planFor } from './mender.js';

const [SOUND, BUG] = cart()
  .split('\n', 1)
  .flatMap((line) => [line, line.replace('a + b', 'a - b')]);
const PROBE = {
  id: 'S1',
  path: 'probe.js',
  content: "import { add } from './cart.js';\nif (add(1, 1) !== 2) throw new Error('the sum is ' + add(1, 1));\n",
  command: 'node probe.js',
  failsWith: 'the sum is',
};

async function scene(pullOptions) {
  const github = await repositoryWith(projectFiles({ unit: NODE.lane }));
  const pull = github.openPull({ files: { 'cart.js': cart('a - b') }, ...pullOptions });
  const mending = () => mender([planFor('cart.js')], [[edit('cart.js', 'a - b', 'a + b')]]);
  async function obey(event) {
    const { server, inputs } = await mending();
    const job = new Job(github, { pull, ...event }, { checkout: false });
    job.checkout({ ref: pull.headSha });
    return { ...(await job.step(actionFolder(), { with: inputs })), requests: server.requests };
  }
  async function review(probes) {
    const server = await modelServer();
    const investigate = ({ turn }) => (probes && turn === 1 ? { calls: [{ name: 'probe', input: PROBE }] } : undefined);
    server.script = reviewer({ bugs: [{ quote: BUG }], investigate });
    const inputs = { 'api-key': server.settings.apiKey, 'api-url': server.settings.apiUrl, command: 'review' };
    await runAction(github, { name: 'pull_request', pull }, { ...inputs, probes: String(probes) });
    const [thread] = pull.threads;
    return { name: 'pull_request_review_comment', thread, comment: pull.reply(thread, 'author', '/outrider fix') };
  }
  const say = (body) => ({ name: 'issue_comment', comment: pull.comment('maintainer', body) });
  const answers = () => pull.comments.filter(({ body }) => body.includes('outrider:answer')).map(({ body }) => body);
  return { github, pull, obey, review, say, answers };
}

test("a reply on a proved finding's thread gets a suggestion there once, and a patch in the artifact", async () => {
  const { github, pull, obey, review } = await scene();
  const asked = await review(true);
  expect((await obey(asked)).exitCode).toBe(0);
  const { body } = asked.thread.comments[2];
  expect(body).toMatch(/Verified fix[^]*Its probe passes\. The lane passes/);
  expect(body).toContain(`\`\`\`suggestion\n${SOUND}\n\`\`\``);
  expect(Object.keys(github.filesOf(github.artifacts.at(-1))).join()).toMatch(/fixes\/\w{8}\.patch/);
  await obey(asked);
  expect([pull.threads.length, asked.thread.comments.length]).toEqual([1, 3]);
});

test('a finding with no proof is refused before anything is spent', async () => {
  const { obey, review } = await scene();
  const asked = await review(false);
  expect(await obey(asked)).toMatchObject({ exitCode: 2, requests: [] });
  expect(asked.thread.comments[2].body).toContain('has no proof');
});

test('a failing test of an earlier round is fixed by its id, with a suggestion on the line', async () => {
  const { github, pull, obey, say, answers } = await scene();
  await runAction(github, { name: 'pull_request', pull });
  const [{ id }] = JSON.parse(github.filesOf(github.artifacts[0])['report.json']).findings;
  expect((await obey(say(`/outrider fix ${id}`))).exitCode).toBe(0);
  expect(answers()).toEqual([expect.stringContaining(`+${SOUND}`)]);
  expect(pull.threads).toMatchObject([
    { path: 'cart.js', comments: [{ body: expect.stringContaining('```suggestion') }] },
  ]);
});

test('a fork gets no fix', async () => {
  const { obey, say, answers } = await scene({ fork: true });
  expect((await obey(say('/outrider fix unit'))).requests).toEqual([]);
  expect(answers()).toEqual([expect.stringContaining('no model-written code')]);
});
