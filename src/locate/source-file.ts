import { lstat, readFile } from 'node:fs/promises';

/** A text file of the repository. */
export interface SourceFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  /** In the form that `normalised` gives. */
  text: string;
}

const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** Removes what a checkout or a server may change without moving a line: a byte order mark, and CRLF. */
export function normalised(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** Gives nothing for what is missing, huge, binary, or not a plain file. */
export async function readText(file: string): Promise<string | undefined> {
  try {
    const stats = await lstat(file);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    const text = await readFile(file, 'utf8');
    return text.includes('\0') ? undefined : normalised(text);
  } catch {
    return undefined;
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** A line without its indentation, and the nearest lines above and below it that are not blank. */
export interface Passage {
  before: string;
  line: string;
  after: string;
}

export function passageAt(text: string, line: number): Passage | undefined {
  const lines = text.split('\n').map((each) => each.trim());
  const own = lines[line - 1];
  if (!own) return undefined;
  return {
    before: lines.slice(0, line - 1).findLast(Boolean) ?? '',
    line: own,
    after: lines.slice(line).find(Boolean) ?? '',
  };
}
