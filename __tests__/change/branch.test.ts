import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { globMatcher } from '../../src/change/glob.js';
import { openChange } from '../../src/change/open.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';

async function open(workspace, base?) {
  const change = await openChange({ workspace, base, log: silentLog });
  onTestFinished(() => change.close());
  return change;
}

function commit(folder, files) {
  writeFiles(folder, files);
  runGit(folder, 'add', '--all');
  runGit(folder, 'commit', '--message', 'Edit');
}

function branched() {
  const folder = tempRepository({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'src/c.txt': 'c\n' });
  runGit(folder, 'branch', 'topic');
  commit(folder, { 'later.txt': 'later\n' });
  runGit(folder, 'checkout', 'topic');
  commit(folder, { 'a.txt': 'a\nmore\n' });
  return folder;
}

const statuses = ({ files }) => files.map(({ path, status }) => `${status} ${path}`);

test('a branch includes uncommitted edits to tracked files, and leaves the repository alone', async () => {
  const folder = branched();
  writeFiles(folder, { 'b.txt': 'B\n', '.env': 'secret\n', 'staged.txt': 'staged\n' });
  runGit(folder, 'add', 'staged.txt');
  rmSync(join(folder, 'src/c.txt'));
  const state = () => runGit(folder, 'status', '--short') + runGit(folder, 'count-objects');
  const before = state();
  const change = await open(join(folder, 'src'));
  expect(statuses(change)).toEqual(['modified a.txt', 'modified b.txt', 'deleted src/c.txt', 'added staged.txt']);
  expect(await change.head.read('b.txt')).toBe('B\n');
  expect(await change.trusted.read('later.txt')).toBe('later\n');
  for (const path of ['.env', '.git/config', '../a.txt', join(folder, 'a.txt'), 'src']) {
    expect(await change.head.read(path)).toBeUndefined();
  }
  expect(state()).toBe(before);
});

test("the user's git configuration does not matter", async () => {
  const folder = branched();
  const plain = (await open(folder)).files;
  const config = '[diff]\nnoprefix=true\nexternal=false\ncontext=0\n[diff "x"]\ntextconv=false\n[color]\nui=always\n';
  writeFiles(folder, { '.git/global': config, '.git/info/attributes': '* diff=x\n' });
  runGit(folder, 'config', 'include.path', 'global');
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(folder, '.git/global'));
  vi.stubEnv('GIT_DIFF_OPTS', '--unified=0');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await open(folder)).files).toEqual(plain);
});

test('a base that is only on origin is found, and each mistake names its fix', async () => {
  const [url, full, shallow] = [pathToFileURL(branched()).href, tempFolder(), tempFolder()];
  runGit(full, 'clone', url, '.');
  runGit(shallow, 'clone', '--depth=1', '--no-single-branch', url, '.');
  expect(statuses(await open(full, 'main'))).toEqual(['modified a.txt']);
  await expect(open(full, 'mian')).rejects.toThrow('There is no branch or commit "mian"');
  await expect(open(full, '--all')).rejects.toThrow('There is no branch or commit');
  await expect(open(shallow, 'main')).rejects.toThrow('git fetch --unshallow');
  await expect(open(tempFolder())).rejects.toThrow('is not in a git repository');
});

test('a search is literal and bounded', async () => {
  const files = { 'a.js': 'get(a.*)\n\ntarget get\n', 'src/b.py': 'x\nget', 'c.bin': 'get\0' };
  const { head } = await open(tempRepository(files));
  const places = async (...args) => (await head.search(...args)).map(({ path, line }) => `${path}:${line}`);
  expect(await places('get', { limit: 9 })).toEqual(['a.js:1', 'a.js:3', 'src/b.py:2']);
  expect(await places('get', { limit: 1 })).toEqual(['a.js:1']);
  expect(await places('get', { limit: 9, glob: '*.py' })).toEqual(['src/b.py:2']);
  expect(await places('.*', { limit: 9 })).toEqual(['a.js:1']);
  expect(await places(['tar', 'x'], { limit: 9, word: true })).toEqual(['src/b.py:1']);
  expect(await places('', { limit: 9 })).toEqual([]);
});

test.each([
  ['src/**/*.{ts,tsx}', 'src/a/b.tsx', true],
  ['src/**/*.ts', 'src/b.ts', true],
  ['src/*.ts', 'lib/src/b.ts', false],
  ['./src', 'src/a/b.ts', true],
  ['app/[id]/*', 'app/[id]/page.ts', true],
  [`${'*a'.repeat(60)}b`, 'a'.repeat(200), false],
])('the glob %s on %s', (glob, path, expected) => {
  expect(globMatcher(glob)(path)).toBe(expected);
});
