import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { connect } from '../../src/github/github.js';
import { loadPullDiff } from '../../src/publish/pull-diff.js';
import { tempFolder } from '../support/folders.js';
import { at, checkOut, numbered, scene, targetFor } from './scene.js';

async function changedLines(host, pull, workspace) {
  const target = targetFor(host, pull);
  const diff = await loadPullDiff(connect(target, host.token(), silentLog), target, workspace);
  return Object.fromEntries([...diff.changedLines].map(([path, lines]) => [path, [...lines]]));
}

test("a line of the merge commit is commented on at the head's number", async () => {
  const { host, pull, run } = await scene();
  host.repository.commit('main', { 'app.js': numbered(1, 5, 'header') + numbered(1, 20) });
  await run([at(26), at(25)]);
  expect(pull.threads.map(({ line }) => line)).toEqual([21]);
  expect(host.requests.filter(({ path }) => path.includes('/contents/'))).toEqual([]);
});

test("lines are mapped when the base changed the hunk's own context", async () => {
  const path = 'dossier été/a #1.js';
  const { host, pull } = await scene({
    hosting: { files: { [path]: numbered(1, 20) } },
    pull: { files: { [path]: numbered(1, 22) } },
  });
  host.repository.commit('main', { [path]: `${numbered(1, 18)}inserted\n${numbered(19, 20)}` });
  expect(await changedLines(host, pull, checkOut(host, pull.mergeSha))).toEqual({ [path]: [22, 23] });
});

test('works with converted line endings, with no checkout, and with a checkout of the base', async () => {
  const { host, pull } = await scene({ pull: { files: { 'app.js': numbered(1, 21), 'logo.png': Buffer.alloc(9) } } });
  const converted = tempFolder({ 'app.js': numbered(1, 21).replaceAll('\n', '\r\n') });
  expect(await changedLines(host, pull, converted)).toEqual({ 'app.js': [21] });
  expect(await changedLines(host, pull, tempFolder())).toEqual({ 'app.js': [21] });
  expect(await changedLines(host, pull, checkOut(host, pull.baseSha))).toEqual({});
});

test('a huge file in the workspace is not read, and keeps the numbers of the head', async () => {
  const { host, pull } = await scene({ pull: { files: { 'film.mp4': 'oid sha256:1\n' } } });
  const workspace = tempFolder({ 'film.mp4': '' });
  truncateSync(join(workspace, 'film.mp4'), 11_000_000);
  expect(await changedLines(host, pull, workspace)).toEqual({ 'film.mp4': [1] });
});

test('reads every page of changed files', async () => {
  const files = Object.fromEntries(Array.from({ length: 130 }, (_, index) => [`f${index}.js`, `${index}\n`]));
  const { host, pull } = await scene({ pull: { files } });
  expect(Object.keys(await changedLines(host, pull, tempFolder(files)))).toHaveLength(130);
});
