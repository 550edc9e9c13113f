import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { StaticSite } from '../../src/app/static-site.js';
import { Store } from '../../src/change/store.js';
import { scopeOf } from '../../src/fix/scope.js';
import { OutputFolder } from '../../src/run/output-folder.js';
import { pathResolver } from '../../src/sarif/paths.js';
import { confined } from '../../src/scratch/confined.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';
import { pretendToBe } from './pretend.js';

// A disk on which files can be in use, and on which all below `foldsIn` is found in any case.
const disk = vi.hoisted(() => ({ refusals: 0, foldsIn: undefined }));
const refuseIfBusy = vi.hoisted(() => () => {
  if (disk.refusals-- > 0) throw Object.assign(new Error('in use'), { code: 'EPERM' });
});
vi.mock('node:fs', async (real) => {
  const fs = await real<typeof import('node:fs')>();
  const folds = (path) => disk.foldsIn && path.startsWith(disk.foldsIn);
  const stored = (path) => (folds(path) ? disk.foldsIn + path.slice(disk.foldsIn.length).toLowerCase() : path);
  // Node's own realpath keeps the case that it was given.
  const realpathSync = (path) => (folds(path) ? fs.statSync(stored(path)) && path : fs.realpathSync(path));
  return {
    ...fs,
    renameSync: (from, to) => (refuseIfBusy(), fs.renameSync(from, to)),
    statSync: (path, options) => fs.statSync(stored(path), options),
    realpathSync: Object.assign(realpathSync, { native: (path) => fs.realpathSync.native(stored(path)) }),
  };
});
vi.mock('node:fs/promises', async (real) => {
  const fs = await real<typeof import('node:fs/promises')>();
  return { ...fs, rm: async (path, options) => (refuseIfBusy(), fs.rm(path, options)) };
});

beforeEach(() => void Object.assign(disk, { refusals: 0, foldsIn: undefined }));

test('Windows waits for a report that is open elsewhere, but not for ever', () => {
  const folder = OutputFolder.open(tempFolder(), 'outrider', undefined);
  pretendToBe('win32');
  disk.refusals = 3;
  folder.save('summary.md', 'new');
  expect(readFileSync(join(folder.path, 'summary.md'), 'utf8')).toBe('new');
  disk.refusals = Infinity;
  expect(() => folder.save('summary.md', 'newer')).toThrow('Cannot write');
});

test('a temporary folder that is in use fails nothing', async () => {
  const store = await Store.open(undefined);
  disk.refusals = 1;
  await store.close();
  expect(existsSync(store.folder)).toBe(true);
  rmSync(store.folder, { recursive: true });
});

test('a served file is found only in its own case', () => {
  disk.foldsIn = tempFolder({ 'img/logo.png': '' });
  const site = new StaticSite(disk.foldsIn);
  const found = (path) => site.answer(path, false) !== undefined;
  expect(['/img/logo.png', '/img/Logo.PNG', '/IMG/logo.png'].filter(found)).toEqual(['/img/logo.png']);
});

test.runIf(process.platform === 'linux')('a link that differs from its target in case alone is served', () => {
  const folder = tempFolder({ 'img/logo.png': '' });
  symlinkSync('img', join(folder, 'IMG'));
  expect(new StaticSite(folder).answer('/IMG/logo.png', false)).toMatchObject({ status: 200 });
});

test("a tool's path in another case gets the repository's spelling", () => {
  const folder = (disk.foldsIn = tempFolder({ 'src/app.js': '' }));
  expect(pathResolver({} as never, folder, [folder])({ uri: 'SRC\\App.js' })).toBe('src/app.js');
});

test.each(['NODE_M~1/vite/index.js', 'test/nul', 'aux.test.js'])('a model may not write %s on Windows', (path) => {
  const folder = tempFolder();
  pretendToBe('win32');
  expect(() => confined(folder, path)).toThrow('on Windows');
});

test.each(['node.exe tools\\check.js', 'powershell -File .\\tools\\check.js', 'C:\\node\\node tools/check.js'])(
  'a fix may not edit the script of `%s`',
  (run) => {
    const settings = { ...DEFAULT_SETTINGS, verify: [{ run, workingDirectory: '.' }] };
    expect(scopeOf(settings as never, aFinding(), '.')('tools/check.js', true)).toContain('decides how the checks run');
  },
);
