import { expect, test } from 'vitest';
import { mapByComparing, mapByHunks } from '../../src/diff/line-map.js';
import { parsePatch } from '../../src/diff/patch.js';
import { anchorFor } from '../../src/diff/placement.js';

test('reads the new side of each hunk', () => {
  const patch =
    '@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+@@ -1 +9 @@\r\n@@ -5,2 +4,0 @@\n-b\n-c\n@@ -9,1 +7,2 @@ f()\n d\n+++e\n';
  expect(parsePatch(patch)).toEqual([
    { start: 1, lines: [{ text: '@@ -1 +9 @@', added: true }] },
    {
      start: 7,
      lines: [
        { text: 'd', added: false },
        { text: '++e', added: true },
      ],
    },
  ]);
});

test('a hunk is placed only where it stands once, in whole lines', () => {
  const hunks = parsePatch('@@ -1 +1,2 @@\n a\n+b');
  expect(mapByHunks(hunks, ['xa', 'b', 'a', 'b'])?.(2)).toBe(4);
  expect(mapByHunks(hunks, ['a', 'b', 'a', 'b'])).toBeUndefined();
  expect(mapByHunks(hunks, ['a', 'bc'])).toBeUndefined();
});

test('comparing maps common lines and no others', () => {
  expect([1, 2, 3].map(mapByComparing(['a', 'b', 'c'], ['x', 'y', 'a', 'c']))).toEqual([3, undefined, 4]);
});

test('a range is anchored on its first changed line', () => {
  const diff = { changedLines: new Map([['a', new Set([12])]]), anchors: new Map([['a', new Map([[12, 10]])]]) };
  expect(anchorFor(diff, { path: 'a', line: 2, endLine: 20 })).toEqual({ path: 'a', line: 10 });
  expect(anchorFor(diff, { path: 'a', line: 2, endLine: 11 })).toBeUndefined();
});
