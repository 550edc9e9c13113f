import { existsSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyInstalledPackages, installsPackages } from '../../src/app/installed-packages.js';
import { tempRepository, writeFiles } from '../support/folders.js';

const { signal } = new AbortController();
const PROJECT = { 'package.json': '{}', 'package-lock.json': 'one', 'ui/package.json': '{}' };

function installed(files) {
  const folder = tempRepository(files);
  writeFiles(folder, {
    'node_modules/vite/index.js': 'vite',
    'node_modules/.vite/deps.js': 'made from the head',
    'ui/node_modules/clsx/index.js': 'clsx',
  });
  symlinkSync('../ui', join(folder, 'node_modules/ui'));
  return folder;
}

test("the base gets the head's packages, but its own workspaces and no caches", async () => {
  const base = tempRepository({ ...PROJECT, 'ui/index.js': 'base' });
  await copyInstalledPackages(installed({ ...PROJECT, 'ui/index.js': 'head' }), base, signal);
  const read = (path) => readFileSync(join(base, path), 'utf8');
  expect(read('node_modules/vite/index.js')).toBe('vite');
  expect(read('ui/node_modules/clsx/index.js')).toBe('clsx');
  expect(read('node_modules/ui/index.js')).toBe('base');
  expect(existsSync(join(base, 'node_modules/.vite'))).toBe(false);
});

test("a Windows checkout's line endings and absolute links do not tie the base to it", async () => {
  const base = tempRepository({ ...PROJECT, 'package-lock.json': 'one\n', 'ui/index.js': 'base' });
  const head = installed({ ...PROJECT, 'package-lock.json': 'one\r\n', 'ui/index.js': 'head' });
  symlinkSync(join(head, 'ui'), join(head, 'node_modules/junction'), 'junction');
  expect(await copyInstalledPackages(head, base, signal)).toBe(true);
  expect(readFileSync(join(base, 'node_modules/junction/index.js'), 'utf8')).toBe('base');
});

test.each([
  ['the lockfile changed', PROJECT, { ...PROJECT, 'package-lock.json': 'two' }],
  ['a package is newly patched', PROJECT, { ...PROJECT, 'patches/vite.patch': 'x' }],
  ['nothing is locked and the manifest changed', { 'package.json': '{}' }, { 'package.json': '{"name":"b"}' }],
])('the base gets no packages when %s', async (_why, before, after) => {
  const base = tempRepository(before);
  await copyInstalledPackages(installed(after), base, signal);
  expect(existsSync(join(base, 'node_modules'))).toBe(false);
});

test('a lockfile that is too large to compare counts as changed', async () => {
  const [head, base] = [installed(PROJECT), tempRepository(PROJECT)];
  for (const folder of [head, base]) truncateSync(join(folder, 'package-lock.json'), 51e6);
  expect(await copyInstalledPackages(head, base, signal)).toBe(false);
});

test('commands that install are told from those that only build', () => {
  const installing = [
    'npm ci && npm run build',
    'pnpm -C web i',
    'yarn && yarn build',
    'yarn --immutable',
    'bun install',
  ];
  const others = ['npm run build', 'yarn build', 'npm run build:ci', 'npm run dev && pip install x'];
  expect([...installing, ...others].filter(installsPackages)).toEqual(installing);
});
