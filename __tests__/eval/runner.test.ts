import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Job } from '../../src/eval/runner/job.js';
import { StepLog } from '../../src/eval/runner/step-log.js';
import { runGit, tempFolder } from '../support/folders.js';
import { withPull } from './stand-in-client.js';

const ACTION = `
inputs:
  github-token: { default: '\${{ github.token }}' }
  max-routes: { default: 200 }
  url: { description: No default }
runs: { using: node24, main: index.mjs }
`;
const PRELUDE = `import fs from 'node:fs'; const { env } = process;\n`;
const action = (code) => tempFolder({ 'action.yml': ACTION, 'index.mjs': PRELUDE + code });

async function seenBy(job, options = {}) {
  const { rawLog } = await job.step(action('console.log(JSON.stringify(env))'), options);
  const env = JSON.parse(rawLog);
  return { env, event: JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) };
}

describe('a job', () => {
  it('checks out the merge commit alone, and can fetch more by SHA', async () => {
    const { github, pull } = await withPull();
    github.repository.commit('main', { 'later.js': '' });
    const { workspace } = new Job(github, { name: 'pull_request', pull });
    expect(runGit(workspace, 'rev-list', '--all')).toBe(pull.mergeSha);
    expect(readdirSync(workspace)).toContain('later.js');
    runGit(workspace, 'fetch', '--depth=1', 'origin', pull.baseSha);
    expect(runGit(workspace, 'cat-file', '-t', pull.baseSha)).toBe('commit');
  });

  it('can check out nothing, another ref, or all history', async () => {
    const { github, pull } = await withPull();
    const job = new Job(github, { name: 'schedule' }, { checkout: false });
    expect(readdirSync(job.workspace)).toEqual([]);
    job.checkout({ ref: 'refs/pull/1/head', depth: 0 });
    expect(runGit(job.workspace, 'rev-list', 'HEAD').split('\n')).toEqual([pull.headSha, pull.baseSha]);
  });

  it('passes inputs and defaults, and warns of unknown ones', async () => {
    const { github, pull } = await withPull();
    const job = new Job(github, { name: 'pull_request', pull });
    const { env, event } = await seenBy(job, { with: { 'max-routes': 5 } });
    expect(env).toMatchObject({ 'INPUT_GITHUB-TOKEN': job.token, 'INPUT_MAX-ROUTES': '5', INPUT_URL: '' });
    expect(env).toMatchObject({ GITHUB_SHA: pull.mergeSha, GITHUB_REF: 'refs/pull/1/merge', GITHUB_BASE_REF: 'main' });
    expect(env).not.toHaveProperty('GITHUB_TOKEN');
    expect(event).toMatchObject({ action: 'opened', pull_request: { head: { sha: pull.headSha } } });
    const { annotations } = await job.step(action(''), { with: { ulr: 'x' } });
    expect(annotations).toMatchObject([{ level: 'warning', message: "Unexpected input(s) 'ulr'" }]);
  });

  it('gives each event its commit, ref and payload', async () => {
    const { github, pull } = await withPull();
    const main = [pull.baseSha, 'refs/heads/main'];
    const comment = pull.comment('stranger', '/outrider review');
    const run = github.startRun({ pull: pull.record });
    const cases = [
      [{ name: 'pull_request_target', pull }, main, { pull_request: { number: 1 } }],
      [{ name: 'push', branch: 'change-1' }, [pull.headSha, 'refs/heads/change-1'], { before: pull.baseSha }],
      [{ name: 'schedule' }, main, { repository: { default_branch: 'main' } }],
      [{ name: 'workflow_dispatch', inputs: { a: '1' } }, main, { inputs: { a: '1' } }],
      [
        { name: 'merge_group', pull },
        [pull.mergeSha, expect.stringContaining('gh-readonly-queue')],
        { merge_group: { base_sha: pull.baseSha } },
      ],
      [
        { name: 'deployment_status', url: 'http://a', sha: pull.headSha },
        [pull.headSha, ''],
        { deployment_status: { environment_url: 'http://a' } },
      ],
      [{ name: 'issue_comment', pull, comment }, main, { issue: { pull_request: {} }, sender: { login: 'stranger' } }],
      [{ name: 'workflow_run', run }, main, { workflow_run: { id: run.id, head_sha: pull.headSha } }],
    ] as const;
    for (const [trigger, place, payload] of cases) {
      const job = new Job(github, trigger);
      const { env, event } = await seenBy(job);
      expect([env.GITHUB_EVENT_NAME, env.GITHUB_SHA, env.GITHUB_REF]).toEqual([trigger.name, ...place]);
      expect(runGit(job.workspace, 'rev-parse', 'HEAD')).toBe(place[0]);
      expect(event).toMatchObject(payload);
    }
  });

  it("lets a step reach the stand-in, read-only on a fork's pull_request", async () => {
    const { github, pull } = await withPull({}, { fork: true });
    const commenter = action(`
      const headers = { authorization: 'token ' + env['INPUT_GITHUB-TOKEN'] };
      const url = env.GITHUB_API_URL + '/repos/' + env.GITHUB_REPOSITORY + '/issues/1/comments';
      console.log(String((await fetch(url, { method: 'POST', headers, body: '{"body":"Hello"}' })).status));`);
    expect((await new Job(github, { name: 'pull_request', pull }).step(commenter)).log).toBe('403');
    expect((await new Job(github, { name: 'pull_request_target', pull }).step(commenter)).log).toBe('201');
  });

  it("collects a step's results, and carries files, variables and masks to the next", async () => {
    const { github } = await withPull();
    const job = new Job(github, { name: 'push' });
    const first = await job.step(
      action(`
        fs.appendFileSync(env.GITHUB_OUTPUT, 'a=1<<2\\nb<<END\\nx=\\ny\\nEND\\n');
        fs.appendFileSync(env.GITHUB_STEP_SUMMARY, '# Done');
        fs.appendFileSync(env.GITHUB_ENV, 'KEPT=yes\\n');
        fs.writeFileSync('left.txt', 'left');
        console.error('::add-mask::hunter2');
        process.exitCode = 2;`),
    );
    expect(first).toMatchObject({
      exitCode: 2,
      outputs: { a: '1<<2', b: 'x=\ny' },
      summary: '# Done',
      commands: [{ name: 'add-mask', data: 'hunter2' }],
    });
    const second = await job.step(
      action(`
        fs.appendFileSync(env.GITHUB_STEP_SUMMARY, 'x'.repeat(2 ** 20 + 1));
        console.log(env.KEPT, fs.readFileSync('left.txt', 'utf8'), 'hunter2', env['INPUT_GITHUB-TOKEN']);`),
    );
    expect(second.log).toMatch(/^yes left \*\*\* \*\*\*\n/);
    expect(second).toMatchObject({ exitCode: 0, summary: '', annotations: [{ level: 'error' }] });
  });

  it.skipIf(process.platform === 'win32')('cancels with SIGINT, and then SIGTERM', async () => {
    const { github } = await withPull();
    const job = new Job(github, { name: 'push' });
    const stubborn = action(`
      process.on('SIGINT', () => console.log('interrupted'));
      setInterval(() => {}, 1000);
      console.log('ready');`);
    const cancel = new AbortController();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const onLine = (line) => (line === 'ready' ? cancel.abort() : vi.advanceTimersByTime(7500));
    const result = await job.step(stubborn, { signal: cancel.signal, onLine });
    expect(result).toMatchObject({ exitCode: null, killedBy: 'SIGTERM', log: 'ready\ninterrupted' });
  });
});

describe("a step's log", () => {
  function logOf(...lines) {
    const log = new StepLog(new Set());
    for (const line of lines) log.read(line);
    return log;
  }

  it('obeys one syntax at the start of a line and the other anywhere', () => {
    const log = logOf(
      '  ::error file=a%2Cb.js,line=3::x%0Ay%250A',
      'page: ##[WARNING]boo',
      'page: ::error::no',
      '::odd::no',
    );
    expect(log.annotations).toEqual([
      { level: 'error', message: 'x\ny%0A', file: 'a,b.js', line: 3 },
      { level: 'warning', message: 'boo' },
    ]);
  });

  it('obeys nothing between stop-commands and its token', () => {
    const log = logOf('::stop-commands::Abc', '::error::a', '##[error]b', '::add-mask::c', '::aBC::', '::notice::c');
    expect(log.commands.map(({ name }) => name)).toEqual(['stop-commands', 'notice']);
    expect(log.annotations).toMatchObject([{ message: 'c' }]);
  });

  it('keeps ten annotations of a level, cut to 4,096 characters', () => {
    const log = logOf(...Array.from({ length: 12 }, () => `::warning::${'x'.repeat(5000)}`), '::error::x');
    expect(log.annotations.map(({ message }) => message.length)).toEqual([...Array(10).fill(4096), 1]);
  });
});
