export interface DiffLine {
  kind: 'context' | 'added' | 'removed';
  /** Without its line ending. */
  text: string;
  /** Its number at the merge base. An added line has the number of the next line there. */
  oldLine: number;
  /** Its number at the head. A removed line has the number of the next line there. */
  newLine: number;
}

/** Changed lines, with up to three lines of context on each side. */
export interface DiffHunk {
  lines: DiffLine[];
}

/** The new side of one hunk of a unified diff. */
export interface Hunk {
  /** The number of its first line. */
  start: number;
  /** Added and context lines, in order. */
  lines: { text: string; added: boolean }[];
}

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

/** Reads the new side of one file's unified diff. */
export function parsePatch(patch: string): Hunk[] {
  return parseHunks(patch).flatMap(({ lines }) => {
    const kept = lines.filter(({ kind }) => kind !== 'removed');
    const start = kept[0]?.newLine;
    return start === undefined
      ? []
      : { start, lines: kept.map(({ kind, text }) => ({ text, added: kind === 'added' })) };
  });
}

/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
export function splitLines(text: string): string[] {
  return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}
