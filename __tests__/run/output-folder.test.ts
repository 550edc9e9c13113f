import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OutputFolder } from '../../src/run/output-folder.js';
import { aReport } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';

const listing = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

function firstRun(out, job) {
  const folder = OutputFolder.open(out, 'outrider', job);
  folder.save('report.json', JSON.stringify(aReport()));
  folder.save('screenshots/3f9a1c07.png', 'ours');
}

test("a new run removes Outrider's earlier files and no others", () => {
  const out = tempFolder({ 'notes.txt': '', 'screenshots/0badc0de.png': 'theirs' });
  firstRun(out, 'job 1');
  expect(OutputFolder.open(out, 'outrider', 'job 2').earlier).toBeUndefined();
  expect(listing(out)).toEqual(['.outrider.json', 'notes.txt', 'screenshots', 'screenshots/0badc0de.png']);
});

test("a second step keeps the first one's files and report", () => {
  const out = tempFolder();
  firstRun(out, 'job');
  const second = OutputFolder.open(out, 'outrider', 'job');
  expect(second).toMatchObject({ step: 2, earlier: aReport(), files: ['report.json', 'screenshots/3f9a1c07.png'] });
  expect(OutputFolder.open(out, 'docs', 'job')).toMatchObject({ step: 1, path: join(out, 'docs') });
});

test('a planted list of files removes nothing else', () => {
  const files = ['../keep.txt', 'keep.txt', 'screenshots/keep.txt'];
  const manifest = JSON.stringify({ version: 1, name: 'outrider', steps: 1, files });
  const root = tempFolder({ 'keep.txt': 'kept', 'out/keep.txt': 'kept', 'out/.outrider.json': manifest });
  symlinkSync(root, join(root, 'out/screenshots'));
  OutputFolder.open(join(root, 'out'), 'outrider', undefined);
  expect(['keep.txt', 'out/keep.txt'].map((file) => readFileSync(join(root, file), 'utf8'))).toEqual(['kept', 'kept']);
});

test("someone else's report.json is not overwritten", () => {
  expect(() => OutputFolder.open(tempFolder({ 'report.json': '{}' }), 'outrider', undefined)).toThrow(
    'was not written by Outrider',
  );
});
