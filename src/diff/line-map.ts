import { diffArrays } from 'diff';
import type { Hunk } from './patch.js';

/** Comparing costs the square of this. Files that differ more have no lines worth matching. */
const MOST_EDITS = 3000;

/** Gives the number that a line of the head has in another version of the file, if it is there. */
export type LineMap = (headLine: number) => number | undefined;

/** Places each hunk by its text. Undefined unless every hunk stands in the file exactly once. */
export function mapByHunks(hunks: readonly Hunk[], file: readonly string[]): LineMap | undefined {
  const haystack = `\n${file.join('\n')}\n`;
  const lineAt = new Map<number, number>();
  let offset = 0;
  for (const [index, line] of file.entries()) {
    lineAt.set(offset, index + 1);
    offset += line.length + 1;
  }

  const mapped = new Map<number, number>();
  for (const { start, lines } of hunks) {
    const needle = `\n${lines.map(({ text }) => text).join('\n')}\n`;
    const found = haystack.indexOf(needle);
    const first = lineAt.get(found);
    if (first === undefined || haystack.includes(needle, found + 1)) return undefined;
    for (const index of lines.keys()) mapped.set(start + index, first + index);
  }
  return (line) => mapped.get(line);
}

/** Pairs the lines that two versions have in common. */
export function mapByComparing(head: string[], file: string[]): LineMap {
  const mapped = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of diffArrays(head, file, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) for (let index = 0; index < count; index++) mapped.set(from + index, to + index);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return (line) => mapped.get(line);
}
