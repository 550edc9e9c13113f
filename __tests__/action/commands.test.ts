import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { readEvent } from '../../src/github/event.js';
import { actionFolder } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { APP, idOf, importResults, lintingJob, WITH_CALLS, writesTo } from './linted.js';
import { placesOf, repositoryWith, runAction } from './workflow.js';

async function scene({ files = {}, ...pullOptions } = {}) {
  const github = await repositoryWith({ 'app.js': APP, ...files }, { users: { reader: 'triage' } });
  const pull = github.openPull({ files: { 'app.js': WITH_CALLS }, ...pullOptions });
  const pushed = (inputs) => importResults(lintingJob(github, { name: 'pull_request', pull }), inputs);
  /** Comments, and runs the workflow for it with the head checked out. */
  async function say(body, { login = 'maintainer', inputs = {} } = {}) {
    const comment = pull.comment(login, body);
    const event = { name: 'issue_comment', pull, comment };
    const again = () => importResults(lintingJob(github, event, { ref: pull.headSha }), inputs);
    return { ...(await again()), again, reactions: comment.reactions.map(({ content }) => content) };
  }
  const answers = () => pull.comments.filter(({ body }) => body.includes('outrider:answer')).map(({ body }) => body);
  const summary = () => pull.comments.find(({ body }) => body.includes('outrider:summary')).body;
  return { github, pull, pushed, say, answers, summary };
}

const PERSON = { login: 'maintainer', type: 'User' };
test.each([
  ['holds no command', { comment: { id: 1, user: PERSON, body: 'Looks good' } }],
  ['a bot', { comment: { id: 1, user: { login: 'other[bot]', type: 'Bot' }, body: '/outrider review' } }],
  ['only a new comment', { action: 'edited' }],
  ['not on a pull request', { issue: { number: 1 } }],
  ['is closed', { issue: { number: 1, state: 'closed', pull_request: {} } }],
])('a comment needs no work: %s', (reason, overrides) => {
  const comment = { id: 1, user: PERSON, body: '/outrider review' };
  const payload = { action: 'created', issue: { number: 1, pull_request: {} }, comment, ...overrides };
  const path = join(tempFolder({ 'event.json': JSON.stringify(payload) }), 'event.json');
  const env = { GITHUB_REPOSITORY: 'acme/shop', GITHUB_EVENT_NAME: 'issue_comment', GITHUB_EVENT_PATH: path };
  expect(readEvent(env).idle).toContain(reason);
});

test('without write access, neither a command nor a mistake gets anything', async () => {
  const { github, say } = await scene();
  expect(await say('/outrider review', { login: 'reader' })).toMatchObject({ exitCode: 0, reactions: [] });
  expect((await say('/outrider nonsense', { login: 'stranger' })).log).toContain('write access');
  expect(github.requests.map(({ path }) => path)).toEqual([
    '/repos/acme/shop/collaborators/reader/permission',
    '/repos/acme/shop/collaborators/stranger/permission',
  ]);
});

test("review runs a round on the current head, with the base's config", async () => {
  const { github, pull, say } = await scene({ files: { '.github/outrider.yml': 'max-comments: 1\n' } });
  pull.push({ '.github/outrider.yml': 'max-comments: 0\n' });
  expect(await say('/outrider review')).toMatchObject({ exitCode: 0, reactions: ['eyes', '+1'] });
  expect(pull.threads).toHaveLength(1);
  expect(github.sarifUploads).toMatchObject([{ ref: `refs/pull/${pull.number}/head` }]);
});

test('a mistake is answered once, through a lost reply and a rerun', async () => {
  const { github, say, answers } = await scene();
  github.fail(/^POST .*issues\/\d+\/comments$/, 'bad-gateway-after-write');
  const step = await say('/outrider fix @everyone');
  expect(step).toMatchObject({ exitCode: 0, reactions: ['confused'] });
  await step.again();
  expect(answers()).toEqual([expect.stringContaining("`fix` needs a finding's id")]);
  expect(answers()[0]).not.toContain('@everyone');
});

test('a dismissal shows at once and lasts, and only an unknown id is answered', async () => {
  const { github, pull, pushed, say, answers, summary } = await scene();
  await pushed();
  const [first, second] = pull.threads.map(idOf);
  expect(await say(`/outrider dismiss ${first} on purpose`)).toMatchObject({ exitCode: 0, reactions: ['+1'] });
  expect(summary()).toContain('1 dismissed');
  expect(answers()).toEqual([]);

  await say(`/outrider dismiss 0000aaaa ${second}`);
  expect(answers()).toEqual([expect.stringContaining('`0000aaaa`')]);
  expect(answers()[0]).not.toContain(second);

  pull.push({ 'notes.txt': 'more\n' });
  const last = await pushed({ 'fail-on': 'low' });
  expect(last).toMatchObject({ exitCode: 0, outputs: { findings: '0' } });
  expect(last.log).toMatch(/No problems found[^]*2 dismissed findings are left out/);
  const page = String(github.filesOf(github.artifacts.at(-1))['report.html']);
  expect(page).toMatch(/<h1>No new problems found[^]*id="group-dismissed"/);
  expect(page).not.toContain('publish/page');
});

test("another job's id is not called unknown", async () => {
  const { pull, pushed, say, answers } = await scene();
  await pushed({ name: 'lint' });
  expect((await say(`/outrider dismiss ${idOf(pull.threads[0])}`)).reactions).toEqual(['+1']);
  expect(answers()).toEqual([]);
});

test("a reply dismisses its thread's finding, and is answered in a thread that has none", async () => {
  const { github, pull, pushed, summary } = await scene();
  await pushed();
  const reply = (thread) => {
    const comment = pull.reply(thread, 'author', '/outrider dismiss as agreed');
    return () => runAction(github, { name: 'pull_request_review_comment', pull, thread, comment });
  };
  await reply(pull.threads[0])();
  expect(summary()).toContain('1 dismissed');
  expect(pull.threads[0].comments[1].reactions).toMatchObject([{ content: '+1' }]);

  const theirs = pull.commentOn({ path: 'app.js', line: 31 }, 'maintainer', 'Why?');
  const run = reply(theirs);
  await run();
  await run();
  expect(theirs.comments.slice(2).map(({ body }) => body)).toEqual([expect.stringContaining('no finding')]);
});

test('a pause stops pushes but not commands, and resuming catches up once', async () => {
  const { github, pull, pushed, say, summary } = await scene();
  await say('/outrider pause');
  expect(await pushed()).toMatchObject({ exitCode: 0, log: expect.stringContaining('paused') });
  expect(pull.threads).toEqual([]);
  await say('/outrider retry');
  expect(placesOf(pull)).toEqual(['app.js:31', 'app.js:32']);

  pull.push({ 'app.js': `${WITH_CALLS}eval(third);\n` });
  await say('/outrider resume');
  expect(pull.threads).toHaveLength(3);
  expect(summary()).not.toMatch(/paused/i);
  const artifacts = github.artifacts.length;
  expect((await say('/outrider resume')).reactions).toEqual(['+1']);
  expect(github.artifacts).toHaveLength(artifacts);
});

test('a round that is not allowed, or cannot start, says why', async () => {
  const { pull, say, answers } = await scene();
  expect((await say('/outrider review', { inputs: { command: 'scout' } })).exitCode).toBe(0);
  expect((await say('/outrider review', { inputs: { sarif: '' } })).exitCode).toBe(2);
  expect(answers()).toEqual([expect.stringContaining('`command` input'), expect.stringContaining('needs a model')]);
  expect(pull.threads).toEqual([]);
});

test("no command runs a fork's code, even if the workflow checks it out", async () => {
  const { github, pull } = await scene({ fork: true, author: 'stranger' });
  const inputs = { setup: 'echo ran > ran.txt', serve: '.' };
  const exitCodes = [];
  for (const body of ['/outrider resume', '/outrider scout']) {
    const job = new Job(github, { name: 'issue_comment', pull, comment: pull.comment('maintainer', body) });
    job.checkout({ ref: `refs/pull/${pull.number}/head` });
    exitCodes.push((await job.step(actionFolder(), { with: inputs })).exitCode);
    expect(existsSync(join(job.workspace, 'ran.txt'))).toBe(false);
  }
  expect(exitCodes).toEqual([0, 2]);
  expect(pull.comments.at(-1).body).toContain("fork's code");
});

test('a pull request that closed after the comment needs no work', async () => {
  const { github, pull } = await scene();
  const job = lintingJob(github, { name: 'issue_comment', pull, comment: pull.comment('author', '/outrider review') });
  pull.record.state = 'closed';
  expect(await importResults(job)).toMatchObject({ exitCode: 0, log: expect.stringContaining('is closed') });
  expect(writesTo(github)).toEqual([]);
});
