import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sketchOf } from '../../src/locate/sketch.js';

it('never rules out a part of the text', () => {
  const text = fc.string({ unit: 'binary', maxLength: 400 });
  fc.assert(
    fc.property(text, text, text, (before, part, after) => {
      expect(sketchOf(before + part + after)(part)).toBe(true);
    }),
    { seed: 1 },
  );
});

it('rules out a string that is not there', () => {
  expect(sketchOf('<img src="/img/team.png">\n'.repeat(100))('/img/logo.png')).toBe(false);
});
