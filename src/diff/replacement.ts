import { splitLines } from './patch.js';

export interface LineRange {
  from: number;
  to: number;
}

/** The fewest adjacent lines of `before` that hold all of its differences from `after`. At least one. */
export function changedRange(before: string, after: string): LineRange {
  const [old, now] = [splitLines(before), splitLines(after)];
  const shortest = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === now[start]) start++;
  while (end < shortest - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  const to = Math.max(1, old.length - end);
  return { from: Math.min(start + 1, to), to };
}

/** What to put in place of these lines to turn `before` into `after`. Undefined if other lines differ too. */
export function replacementFor({ from, to }: LineRange, before: string, after: string): string | undefined {
  const [old, now] = [splitLines(before), splitLines(after)];
  const [leading, trailing] = [old.slice(0, from - 1), old.slice(to)];
  const middle = now.slice(leading.length, Math.max(leading.length, now.length - trailing.length));
  const isExact = to <= old.length && [...leading, ...middle, ...trailing].join('\n') === now.join('\n');
  // One empty line would read as no line at all.
  return isExact && !(middle.length === 1 && middle[0] === '') ? middle.map((line) => `${line}\n`).join('') : undefined;
}
