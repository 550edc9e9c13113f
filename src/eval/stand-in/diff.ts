const MAX_PATCH_BYTES = 500 * 1024;
const MAX_PATCH_LINES = 20_000;

export type Side = 'LEFT' | 'RIGHT';

/** Consecutive lines of a file. An empty span lies after line `start`. */
interface Span {
  start: number;
  length: number;
}

export interface Hunk extends Record<Side, Span> {
  text: string;
}

export interface ChangedFile {
  path: string;
  previousPath?: string;
  status: 'added' | 'removed' | 'modified' | 'renamed' | 'changed';
  blob: string;
  additions: number;
  deletions: number;
  hunks: Hunk[];
  /** Absent where GitHub leaves it out: binaries, pure renames and huge diffs. */
  patch?: string;
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'removed', R: 'renamed', T: 'changed' };

/** Reads the output of `git diff-tree -r --raw -z --no-abbrev --patch`. */
export function parseDiff(output: string): ChangedFile[] {
  if (output === '') return [];
  const boundary = output.indexOf('\0\0');
  const fields = output.slice(0, boundary).split('\0');
  const sections = output.slice(boundary + 2, -1).split('\ndiff --git ');
  const files: ChangedFile[] = [];
  for (let field = 0, section = 0; field < fields.length;) {
    const [, , before = '', after = '', change = ''] = (fields[field++] ?? '').split(' ');
    const status = STATUSES[change.charAt(0)] ?? 'modified';
    const previousPath = status === 'renamed' ? fields[field++] : undefined;
    const path = fields[field++] ?? '';
    // Git prints a change of type as a removal and then an addition.
    if (status === 'changed') section++;
    const blob = status === 'removed' ? before : after;
    files.push({ path, previousPath, status, blob, ...parsePatch(sections[section++] ?? '') });
  }
  return files;
}

function parsePatch(section: string) {
  const start = section.indexOf('\n@@ ');
  if (start < 0) return { additions: 0, deletions: 0, hunks: [] };
  const patch = section.slice(start + 1);
  const lines = patch.split('\n');
  const huge = lines.length > MAX_PATCH_LINES || Buffer.byteLength(patch) > MAX_PATCH_BYTES;
  return {
    additions: lines.filter((line) => line.startsWith('+')).length,
    deletions: lines.filter((line) => line.startsWith('-')).length,
    hunks: patch.split(/\n(?=@@ )/).map(parseHunk),
    patch: huge ? undefined : patch,
  };
}

function parseHunk(text: string): Hunk {
  const [left, leftLength = 1, right, rightLength = 1] =
    /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(text)?.slice(1) ?? [];
  return {
    LEFT: { start: Number(left), length: Number(leftLength) },
    RIGHT: { start: Number(right), length: Number(rightLength) },
    text,
  };
}

export function hunkAt(file: ChangedFile, side: Side, line: number): Hunk | undefined {
  return file.hunks.find(({ [side]: span }) => line >= span.start && line < span.start + span.length);
}

/** Where a line stands after a diff that has no context lines; null if the diff changed it. */
export function lineAfter(file: ChangedFile | undefined, line: number): number | null {
  if (!file) return line;
  if (hunkAt(file, 'LEFT', line)) return null;
  const above = file.hunks.filter((hunk) => hunk.LEFT.start < line);
  return above.reduce((moved, hunk) => moved + hunk.RIGHT.length - hunk.LEFT.length, line);
}
