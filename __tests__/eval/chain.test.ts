import { appendFileSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readCase } from '../../src/eval/cases/case.js';
import { chainOf } from '../../src/eval/cases/chain.js';
import { findCases } from '../../src/eval/cases/find.js';
import { Places } from '../../src/eval/cases/places.js';
import { readArms } from '../../src/eval/play/arms.js';
import { stageCase } from '../../src/eval/stage-case.js';
import { readJson } from '../../src/system/read-file.js';
import { runGit, tempFolder, tempRepository, writeFiles } from '../support/folders.js';
import { caseFile, source } from './cases.js';

const FILES = { 'base/a.js': source(), 'round-1/a.js': source({ 3: 'one();' }) };
const staging = (told, files) => () => stageCase(readCase(caseFile({ rounds: [{}], ...told }, files)), tempFolder());
const placed = (more) => ({ gold: [{ id: 'g', says: 'It breaks', path: 'a.js', ...more }] });

test.each([
  [{ rounds: [] }, {}, 'must list at least one round'],
  [{ rounds: 'two' }, {}, 'rounds must be a list'],
  [{ rounds: [{}, {}] }, {}, 'Round 2 changes nothing'],
  [{}, { 'round-2/a.js': 'x' }, 'There is a folder round-2/, but "rounds" lists 1'],
  [{ rounds: [{}, { rerun: true }] }, { 'round-2/a.js': 'x' }, 'Round 2 is a rerun, but not of the head before it'],
  [{ rounds: [{}, {}] }, { 'main-2/a.js': source({ 3: 'two();' }) }, 'conflicts with main-2/'],
  [{ rounds: [{}, { delete: ['b.js'] }] }, {}, 'b.js is to be renamed or deleted, but is not there'],
  [{ rounds: [{ head: 'topic' }] }, {}, 'takes a "repository"'],
  [{ rounds: [{ discussion: [{ by: 'author', on: 'x', says: 'No' }] }] }, {}, 'no gold with a place'],
  [{ version: 2 }, {}, 'has version "2", and this Outrider reads version 1'],
  [{ golds: [] }, {}, 'Did you mean "gold"?'],
  [{ settings: { 'api-url': 'localhost:1' } }, {}, 'can only be an input or a flag'],
  [placed({ quote: 'absent' }), {}, 'its quote is not in a.js'],
  [placed({ quote: 'value1' }), {}, 'its quote "value1" stands 11 times'],
  [placed({}), {}, 'needs a "quote" or a "line"'],
  [placed({ line: 31 }), {}, 'a.js has lines 1 to 30'],
  [placed({ line: 3, round: 2 }), {}, 'names a round that is not listed'],
])('a malformed case is an error: %j %#', (told, files, message) => {
  expect(staging(told, { ...FILES, ...files })).toThrow(message);
});

test('a git case has a merge base for each head, and its heads must be there and in order', () => {
  const repository = tempRepository({ 'a.js': 'a' });
  const commit = (file) => {
    writeFiles(repository, { [file]: file });
    runGit(repository, 'add', '.');
    runGit(repository, 'commit', '-m', file);
    return runGit(repository, 'rev-parse', 'HEAD');
  };
  const [start, moved] = [runGit(repository, 'rev-parse', 'HEAD'), commit('main.js')];
  runGit(repository, 'checkout', '-b', 'topic', start);
  const first = commit('b.js');
  runGit(repository, 'merge', 'main', '-m', 'Update');
  const chain =
    (...heads) =>
    () =>
      chainOf(
        readCase(caseFile({ repository, base: 'main', rounds: heads.map((head) => ({ head })) }, {})),
        tempFolder(),
      );

  expect(chain(first, 'topic')().links.map(({ base }) => base)).toEqual([start, moved]);
  expect(chain('topic', first)).toThrow('Round 2 is older than round 1');
  expect(chain(first, 'gone')).toThrow('The "head" of round 2 is "gone", which the repository lacks');
  expect(chain(first, undefined)).toThrow('The "head" of round 2 is missing');
  expect(chain('main')).toThrow('Round 1 does not differ from its base');
});

test('a file that is too large is refused without being read', () => {
  const grown = (folder, name) => {
    appendFileSync(join(folder, name), '');
    truncateSync(join(folder, name), 101e6);
    return join(folder, name);
  };
  const large = grown(tempFolder(), 'large.json');
  expect(() => readCase(large)).toThrow('large.json: it is larger than 1 MB');
  expect(() => readArms(large, {})).toThrow('large.json: it is larger than 1 MB');
  expect(() => findCases([large], {})).toThrow('large.json: it is larger than 10 MB');
  const app = caseFile({ app: { start: 'a', healthy: 'b', key: large } }, {});
  expect(() => stageCase(readCase(app), tempFolder())).toThrow('large.json: it is larger than 1 MB');
  const pull = caseFile({ rounds: [{}] }, FILES);
  grown(dirname(pull), 'base/data.bin');
  expect(() => stageCase(readCase(pull), tempFolder())).toThrow('base/ holds more than 100 MB');
  expect(readJson(join(tempFolder({ 'play.json': '1'.padEnd(200e6 + 1) }), 'play.json'), z.number())).toBeUndefined();
});

test('a description may be as long as GitHub allows', () => {
  expect(readCase(caseFile({ rounds: [{}], body: 'x'.repeat(65_536) }, {})).body).toHaveLength(65_536);
});

test.skipIf(process.platform === 'win32')('a link to a folder is committed as a link', () => {
  const file = caseFile({ rounds: [{}] }, { ...FILES, 'base/lib/b.js': 'b' });
  symlinkSync('lib', join(dirname(file), 'base/current'));
  const { history, links } = chainOf(readCase(file), tempFolder());
  const entries = history.tree(links[0].base).filter(({ path }) => path.startsWith('current'));
  expect(entries).toMatchObject([{ path: 'current', mode: '120000' }]);
});

test("gold is followed through a repository whose own config colours git's output", () => {
  const repository = tempRepository({ 'a.js': 'a' });
  runGit(repository, 'config', 'color.ui', 'always');
  const base = runGit(repository, 'rev-parse', 'HEAD');
  const rounds = [source(), `// new\n${source()}`].map((text) => {
    writeFiles(repository, { 'a.js': text });
    runGit(repository, 'commit', '-am', 'Change');
    return { head: runGit(repository, 'rev-parse', 'HEAD') };
  });
  const one = readCase(caseFile({ repository, base, rounds, ...placed({ line: 3 }) }, {}));
  expect(new Places(chainOf(one, tempFolder()), one).of(one.gold[0], 2)).toEqual([
    { path: 'a.js', line: 4, endLine: 4 },
  ]);
});

test("the project's own cases are sound chains, and say that a model labelled them", () => {
  const files = readdirSync('evals', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const cases = files.map(({ name }) => readCase(join('evals', name, 'case.yml')));
  const suites = cases.map((one) => stageCase(one, tempFolder()).suite);
  expect(suites.filter((suite) => suite === 'review').length).toBeGreaterThanOrEqual(12);
  expect(new Set(cases.map(({ labels }) => labels))).toEqual(new Set(['model-labelled']));
});
