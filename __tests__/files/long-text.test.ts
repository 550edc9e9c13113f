// None of these is timed: with backtracking, each would outlast the test's time limit.
import { expect, test } from 'vitest';
import { pathMatcher } from '../../src/base/path-glob.js';
import { routeMatcher } from '../../src/findings/route-pattern.js';
import { signatureOf } from '../../src/fix/verdict.js';
import { occurrences, patternOf } from '../../src/scout/claims/phrase.js';

test("a phrase's numbers are not shared out over a page's list of numbers", () => {
  const pattern = patternOf('1, 2, 3, 4, 5 left', 'any');
  expect(occurrences(pattern, `${'1,'.repeat(5000)} and 6, 7.5, 8, 9, 1,000 left`)).toEqual([
    '6, 7.5, 8, 9, 1,000 left',
  ]);
});

test('a long link is held against a glob of many wildcards', () => {
  const matches = routeMatcher(['/*-*-*-*-x', '/**/a/**/a/**/a/**/b']);
  expect([`/${'-'.repeat(20_000)}`, '/a'.repeat(10_000), '/1-2-3-4-x'].map(matches)).toEqual([false, false, true]);
});

test("a pull request's long path is held against a glob of many wildcards", () => {
  const matches = pathMatcher(['**/*-*-*-*-*.{sql,[ch]}', '**/src/**/test/**/data/**/*.json']);
  const dashes = `${'-'.repeat(250)}/`.repeat(15);
  expect([`${dashes}x`, `${'src/test/data/'.repeat(280)}x`, `${dashes}1-2-3-4-5.c`].map(matches)).toEqual([
    false,
    false,
    true,
  ]);
});

test("a failure's signature is the same after many empty lines", () => {
  const signature = (output) => signatureOf({ state: 'fail', account: 'unit', output });
  expect(signature(`a${'\n'.repeat(3_000_000)}b\n 12 | c`)).toBe(signature('a\nb\n 7 | c'));
});
