import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { programsNamed } from '../../src/browser/find-installed.js';
import { checkWorkflows } from '../../src/onboarding/doctor/workflows.js';
import { init } from '../../src/onboarding/init/init.js';
import { parseConfig } from '../../src/settings/config-file.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { runGit, tempFolder, tempRepository } from '../support/folders.js';
import { PROJECTS, under, uses, VITE } from './projects.js';

const CONFIG = '.github/outrider.yml';
const WORKFLOW = '.github/workflows/outrider.yml';
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');
const settingsIn = (cwd) => parseConfig(read(cwd, CONFIG), CONFIG);
const setUp = (cwd, more = {}) => init({ cwd, flags: {}, action: 'acme/outrider@v1', ...more });
const answering =
  (...answers) =>
  () =>
    Promise.resolve(answers.shift());

test.each(Object.keys(PROJECTS))('sets up %s', async (name) => {
  const [files, settings, step] = PROJECTS[name];
  const cwd = tempFolder(files);
  expect(await setUp(cwd)).toContain(`Set up for ${name}.`);
  expect(settingsIn(cwd)).toMatchObject(settings);
  expect(read(cwd, WORKFLOW)).toContain(step);
  expect(checkWorkflows(cwd, DEFAULT_SETTINGS)).toMatchObject([{ state: 'ok' }]);
});

const [actionlint] = programsNamed('actionlint');
test.skipIf(!actionlint)('actionlint accepts every workflow', async () => {
  const folders = Object.values(PROJECTS).map(([files]) => tempFolder(files));
  await Promise.all(folders.map((cwd) => setUp(cwd)));
  const paths = folders.map((cwd) => join(cwd, WORKFLOW));
  expect(spawnSync(actionlint, paths, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

test.each([
  ['an empty folder', {}],
  ['a library that Vite builds', { 'package.json': uses('vite') }],
  ["a site generator's sources", { 'index.html': '---\nlayout: home\n---' }],
  [
    "an unknown bundler's sources",
    { 'package.json': uses('webpack', { scripts: { build: 'x' } }), 'src/index.html': '<p>' },
  ],
  ['build output and packages', { 'coverage/index.html': '<p>', ...under('node_modules/a', VITE) }],
])('says that it knows no app in %s, and writes nothing', async (_, files) => {
  const cwd = tempFolder(files);
  await expect(setUp(cwd)).rejects.toThrow(/No app that init knows[^]*Nothing was written[^]*--start/);
  expect(existsSync(join(cwd, '.github'))).toBe(false);
});

test('refuses bad input before it writes', async () => {
  const cwd = tempFolder(VITE);
  const given = (flags) => setUp(cwd, { flags });
  await expect(given({ start: './server' })).rejects.toThrow('--start needs --url');
  await expect(given({ serve: 'a', start: 'b' })).rejects.toThrow('Keep one');
  await expect(given({ workingDirectory: '..' })).rejects.toThrow('outside');
  await expect(given({ workingDirectory: 'missing' })).rejects.toThrow('not a folder');
  await expect(given({ url: 'http://me:secret@localhost:1/' })).rejects.toThrow('credentials');
  await expect(setUp(cwd, { action: 'a/b@v1\nrun: x' })).rejects.toThrow('OWNER/REPO@REF');
  await expect(setUp(tempFolder({ 'package.json': '{,}' }))).rejects.toThrow('package.json is not a valid JSON');
  expect(readdirSync(cwd)).toEqual(['index.html', 'package.json']);
});

test('overwrites nothing without force, and never writes through a link', async () => {
  const cwd = tempFolder({ ...VITE, '.github/outrider.yaml': 'mine', '.gitignore': 'dist', other: 'other' });
  expect(await setUp(cwd)).toContain('Kept .github/outrider.yaml');
  await expect(setUp(cwd)).rejects.toThrow('--force');
  expect(read(cwd, '.github/outrider.yaml')).toBe('mine');

  symlinkSync('../other', join(cwd, CONFIG));
  await setUp(cwd, { force: true });
  expect(settingsIn(cwd).start).toContain('vite');
  expect([read(cwd, 'other'), read(cwd, '.gitignore')]).toEqual(['other', 'dist\noutrider-out/\n']);
});

test("takes the app that it is run in, the default branch, and its own clone's name", async () => {
  const cwd = tempRepository({ ...under('web', VITE), ...under('admin', VITE) });
  runGit(cwd, 'branch', '--move', 'trunk');
  const home = tempRepository({ a: '' });
  runGit(home, 'remote', 'add', 'origin', 'git@github.com:acme/outrider.git');
  await init({ cwd: join(cwd, 'admin'), flags: {}, home });
  expect(settingsIn(cwd).workingDirectory).toBe('admin');
  expect(read(cwd, WORKFLOW)).toMatch(/- trunk\n[^]*uses: acme\/outrider@main/);
  expect(await init({ cwd, flags: {}, force: true })).toMatch(/Also found: Vite with npm in admin[^]*replace YOUR-ORG/);
});

test('asks which app, and how an unknown one starts', async () => {
  const two = tempFolder({ ...under('web', VITE), ...under('admin', VITE) });
  await setUp(two, { ask: answering('7', 'x', '2') });
  expect(settingsIn(two).workingDirectory).toBe('admin');

  const unknown = tempFolder();
  await setUp(unknown, { ask: answering('./run: "it" # now', 'localhost:4000') });
  expect(settingsIn(unknown)).toMatchObject({ start: './run: "it" # now', url: expect.stringContaining(':4000') });
});

test("drafts the brief from the README, but not from a starter's", async () => {
  const readme = `# Hop\n\n[![ci](a)](b)\n\nA **small** game about a [frog](x).\n\n## How to play\n\nPress any key to begin.\n
## Controls\n\n| Action | Key |\n|---|---|\n| Jump | \`Space\` |\n\n- ArrowLeft: walk left\n- Note: be quick\n
## Known issues\n\n- [x] Crashes\n- No sound on phones\n`;
  const game = tempFolder({ ...VITE, 'README.md': readme });
  const starter = tempFolder({ ...VITE, 'README.md': '# Vite\n\nThis template provides a minimal setup.' });
  await Promise.all([setUp(game), setUp(starter)]);
  expect(settingsIn(game).brief).toMatchObject({
    about: 'A small game about a frog.',
    howToStart: 'Press any key to begin.',
    controls: [
      { input: 'Space', does: 'Jump' },
      { input: 'ArrowLeft', does: 'walk left' },
    ],
    knownIssues: ['No sound on phones'],
  });
  expect(settingsIn(starter).brief).toMatchObject({ about: undefined, criteria: [] });
});
