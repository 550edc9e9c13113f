import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readStorageState } from '../../src/browser/guard/storage-state.js';
import { routeMatcher } from '../../src/findings/route-pattern.js';
import { loadBrief } from '../../src/playtest/brief.js';
import { parseReport } from '../../src/publish/untrusted-report.js';
import { readLocalConfig } from '../../src/run/local-config.js';
import { readTrustedConfig } from '../../src/run/trusted-config.js';
import { readKnown } from '../../src/verify/known.js';
import { findReports } from '../../src/verify/reports/find.js';
import { TestSources } from '../../src/verify/test-source.js';
import { runGit, tempFolder, tempRepository } from '../support/folders.js';

const NAME = 'mes données/fichier é';
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SAVED = {
  'UTF-8 with a BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'UTF-16': utf16,
};
const READERS = {
  config: ['routes: /café\n', (folder) => readLocalConfig(folder, NAME)],
  brief: ['{\n"about": "café"}', async (folder) => loadBrief({ brief: join(folder, NAME) })],
  'storage state': [
    '{\n"cookies": [{"name": "a", "value": "café", "domain": "localhost"}]}',
    (folder) => readStorageState(join(folder, NAME)),
  ],
  'known failures': [
    '# Soon\nmenu > café\n',
    async (folder) => readKnown({ name: 'unit', known: NAME }, folder)({ id: 'menu › café', name: 'café' }) && 'café',
  ],
};

describe.each(Object.entries(READERS))('the %s', (_, [text, read]) => {
  const reading = (content) => read(tempFolder({ [NAME]: content }));

  test.each(Object.entries(SAVED))('may be %s', async (_, save) => {
    expect(JSON.stringify(await reading(save(text)))).toContain('café');
  });

  test('is refused where an older encoding would garble it', async () => {
    await expect(reading(Buffer.from(text, 'latin1'))).rejects.toThrow('Save it as UTF-8');
  });

  test('is refused when it is huge', async () => {
    await expect(reading(Buffer.alloc(50_000_001, ' '))).rejects.toThrow(/larger than \d+ MB/);
  });
});

describe('the config', () => {
  const reading = (content, path = '.github/outrider.yml') =>
    readLocalConfig(tempFolder({ [path]: content }), undefined);

  test('may have a comment in an older encoding', async () => {
    expect(await reading(Buffer.from('# café\ndepth: pages\n', 'latin1'))).toEqual({ depth: 'pages' });
  });

  test("names a role's storage state from the repository's root", async () => {
    const root = tempFolder({ '.github/outrider.yml': 'roles:\n  admin: { storage-state: auth/admin.json }\n' });
    const { roles } = await readLocalConfig(root, undefined);
    expect(roles).toMatchObject([{ storageState: join(root, 'auth/admin.json') }]);
  });

  test('may be UTF-16 on the base branch too', async () => {
    const workspace = tempRepository({ '.github/outrider.yml': utf16('routes: /café\r\n') });
    const base = { sha: runGit(workspace, 'rev-parse', 'HEAD'), fork: false };
    expect(await readTrustedConfig({ workspace, base })).toEqual({ settings: { routes: ['/café'] } });
  });

  test.skipIf(process.platform === 'win32')('may be a symbolic link on the base branch', async () => {
    const workspace = tempRepository({ '.github/shared.yml': 'depth: pages\n' });
    symlinkSync('shared.yml', join(workspace, '.github/outrider.yml'));
    runGit(workspace, 'add', '.');
    runGit(workspace, 'commit', '-m', 'Link the config');
    const base = { sha: runGit(workspace, 'rev-parse', 'HEAD'), fork: false };
    const github = { readFile: async () => 'depth: pages\n' };
    expect(await readTrustedConfig({ github, workspace, base })).toEqual({ settings: { depth: 'pages' } });
  });

  test.runIf(process.platform === 'linux')('is not passed over for the letter case of its name', async () => {
    await expect(reading('depth: pages', '.github/Outrider.yml')).rejects.toThrow('Rename it to .github/outrider.yml');
  });

  test.each([
    ['more than 5000 keys', Array.from({ length: 90_000 }, (_, at) => `k${at}: 1\n`).join('')],
    ['more than 100 brackets deep', `url: ${'['.repeat(400_000)}`],
    ['circular', 'headers: &a [*a]'],
  ])('is refused at once: %s', async (words, text) => {
    await expect(reading(text)).rejects.toThrow(words);
  });

  test('names a route whichever way its accents are composed', () => {
    expect(routeMatcher(['/café'.normalize('NFD')])('/caf%C3%A9')).toBe(true);
  });
});

describe('the storage state', () => {
  const reading = (text) => readStorageState(join(tempFolder({ 'a.json': text }), 'a.json'));

  test("may have other tools' letter case and empty values", async () => {
    const cookie = { name: 'a', value: 'b', domain: 'localhost', path: '', expires: null };
    const { cookies } = await reading(
      JSON.stringify({ cookies: ['strict', null].map((sameSite) => ({ ...cookie, sameSite })) }),
    );
    expect(cookies).toMatchObject([{ sameSite: 'Strict', path: '/', expires: -1 }, { sameSite: 'Lax' }]);
  });

  test('says that it is empty, as it is when a secret is missing', async () => {
    await expect(reading('\n')).rejects.toThrow('is empty');
  });

  test('is refused at its first wrong item', async () => {
    await expect(reading(`{"cookies":[${'1,'.repeat(1e6)}1]}`)).rejects.toThrow('cookies.0');
  });
});

test("a fork's report with a million mistakes is refused by its first", () => {
  const report = JSON.stringify({ version: 1, sources: Array.from({ length: 1e6 }, () => 1) });
  expect(() => parseReport(Buffer.from(report), 'the artifact')).toThrow('is not an Outrider report');
});

describe('test reports', () => {
  test('are found in a folder in any letter case', async () => {
    expect((await findReports(tempFolder({ 'out/TEST-A.XML': '', 'out/b.tap': '' }), ['out'])).size).toBe(2);
  });

  test.each([
    'at total (/ci/my app/mes tests/crème (1).test.js:12:3)',
    'at file:///ci/mes%20tests/cr%C3%A8me%20(1).test.js:12:3',
    ' ❯ mes tests/crème (1).test.js:12:3',
    String.raw`at D:\a\mes tests\crème (1).test.js:12:3`,
  ])('lead to the failing line: %s', async (frame) => {
    const path = 'mes tests/crème (1).test.js';
    const sources = await TestSources.open(tempRepository({ [path]: '' }));
    expect(sources.locate({ id: 'adds', name: 'adds', excerpt: `Error: no\n${frame}` }, '.')).toEqual({
      path,
      line: 12,
    });
  });
});
