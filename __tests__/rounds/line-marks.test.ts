import { expect, test } from 'vitest';
import { lateTest, lineMarks } from '../../src/rounds/line-marks.js';

const OLD = "const a = load('a', { deep: true });\nif (a) { check(a); }\nsave(a, 1);\nreturn a;\n";

/** The lines of `now` that count as examined. */
function oldLines(now, examined = { line: 1, endLine: Infinity }) {
  const marks = lineMarks([{ path: 'old.js', ...examined }], new Map([['old.js', OLD]]));
  const isLate = lateTest(new Set(marks), [{ path: 'new.js', line: 1, endLine: Infinity }], new Map([['new.js', now]]));
  return now.split('\n').flatMap((_, index) => (isLate({ path: 'new.js', line: index + 1 }) ? [index + 1] : []));
}

test('lines stay old under another path, number and formatting', () => {
  expect(oldLines(`start();\n${OLD}`)).toEqual([2, 3, 4, 5]);
  const wrapped =
    'const a = load("a", {\r\n\tdeep: true,\r\n})\r\nif (a) {\r\n\tcheck(a)\r\n}\r\nsave(\r\n\ta,\r\n\t1\r\n)\r\nreturn a';
  expect(oldLines(wrapped)).toEqual([1, 2, 3, 4, 5, 7, 8, 9, 10, 11]);
});

test('an edited line is new, and its neighbours are not', () => {
  expect(oldLines(OLD.replace('a, 1', 'a, 2'))).toEqual([1, 2, 4]);
});

test('an added copy of an old line is new', () => {
  expect(oldLines(`save(a, 1);\n${OLD}`)).toEqual([2, 3, 4, 5]);
  expect(oldLines(OLD + OLD)).toHaveLength(4);
});

test('lines that were not examined are not old', () => {
  expect(oldLines(OLD, { line: 2, endLine: 3 })).toEqual([2, 3]);
});
