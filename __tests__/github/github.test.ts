import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { lookUpText } from '../../src/github/cache.js';
import { connect } from '../../src/github/github.js';
import { scene, targetFor, WORKFLOW } from '../publish/scene.js';
import { tempFolder } from '../support/folders.js';

async function connected(options?) {
  const { host, pull } = await scene(options);
  return { host, pull, github: connect(targetFor(host), host.token(), silentLog) };
}

test('only a missing file reads as undefined', async () => {
  const { host, github } = await connected();
  expect(await github.readFile(WORKFLOW, 'main')).toBe('on: push\n');
  expect(await github.readFile('missing.yml', 'main')).toBeUndefined();
  await expect(github.readFile(WORKFLOW, 'f'.repeat(40))).rejects.toThrow('No commit found');
  await expect(github.readFile('.github', 'main')).rejects.toThrow('not a file');
  host.fail(/contents/, { status: 403, body: { message: 'Forbidden' } });
  await expect(github.readFile(WORKFLOW, 'main')).rejects.toThrow('Forbidden');
});

test('reads outlast a 502 and a short rate limit, and a write is sent once', async () => {
  const { host, pull, github } = await connected({ pull: { fork: true, draft: true } });
  host.fail(/^GET/, 'bad-gateway');
  host.fail(/^GET/, 'rate-limit');
  expect(await github.pullRequest(1)).toMatchObject({ headSha: pull.headSha, fork: true, draft: true, open: true });
  host.fail(/^POST/, 'bad-gateway');
  await expect(github.createComment(1, 'Hello')).rejects.toMatchObject({ status: 502 });
  expect(pull.comments).toEqual([]);
});

test('a long rate limit is not waited for', async () => {
  const { github } = await connected({ hosting: { requestsPerHour: 1 } });
  await github.pullRequest(1);
  await expect(github.pullRequest(1)).rejects.toThrow(/rate limit/);
});

test('a commit belongs to its open pull request, also after a later push', async () => {
  const { pull, github } = await connected();
  const first = pull.headSha;
  expect(await github.pullRequestFor(first)).toMatchObject({ number: 1, fork: false });
  const second = pull.push({ 'more.txt': 'more\n' });
  expect(await github.pullRequestFor(first)).toMatchObject({ number: 1, headSha: first });
  pull.record.state = 'closed';
  expect(await github.pullRequestFor(second)).toBeUndefined();
});

test('a cache that may not be read is not taken for an empty one', async () => {
  const { allowArtifacts } = await scene();
  allowArtifacts();
  const folder = tempFolder();
  vi.stubEnv('ACTIONS_CACHE_SERVICE_V2', 'true');
  vi.stubEnv('RUNNER_TEMP', folder);
  const access = { file: join(folder, 'text'), log: silentLog, signal: new AbortController().signal };
  expect(await lookUpText(['history-'], access)).toEqual({});
  vi.stubEnv('ACTIONS_CACHE_MODE', 'write-only');
  expect(await lookUpText(['history-'], access)).toBeUndefined();
});
