/** The new side of one hunk of a unified diff. */
export interface Hunk {
  /** The number of its first line. */
  start: number;
  /** Added and context lines, in order. */
  lines: { text: string; added: boolean }[];
}

/** Reads the hunks of one file's patch. */
export function parsePatch(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let remaining = 0;
  for (const line of splitLines(patch)) {
    const header = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line);
    if (header) {
      hunks.push({ start: Number(header[1]), lines: [] });
      remaining = Number(header[2] ?? 1);
    } else if (remaining > 0 && !line.startsWith('-') && !line.startsWith('\\')) {
      hunks.at(-1)?.lines.push({ text: line.slice(1), added: line.startsWith('+') });
      remaining--;
    }
  }
  return hunks.filter(({ lines }) => lines.length > 0);
}

/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
export function splitLines(text: string): string[] {
  return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}
