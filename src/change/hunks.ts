import { splitLines } from '../diff/patch.js';
import type { DiffHunk } from './change.js';

const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Reads both sides of one file's unified diff. */
export function parseHunks(patch: string): DiffHunk[] {
  const hunks: DiffHunk[] = [];
  let [oldLine, newLine] = [0, 0];
  for (const line of splitLines(patch)) {
    const header = HEADER.exec(line);
    if (header) {
      // An empty side is numbered by the line before it.
      oldLine = Number(header[1]) + (header[2] === '0' ? 1 : 0);
      newLine = Number(header[3]) + (header[4] === '0' ? 1 : 0);
      hunks.push({ lines: [] });
    }
    const lines = hunks.at(-1)?.lines;
    const text = line.slice(1);
    if (line[0] === ' ') lines?.push({ kind: 'context', text, oldLine: oldLine++, newLine: newLine++ });
    else if (line[0] === '+') lines?.push({ kind: 'added', text, oldLine, newLine: newLine++ });
    else if (line[0] === '-') lines?.push({ kind: 'removed', text, oldLine: oldLine++, newLine });
  }
  return hunks;
}
