import { basename, join } from 'node:path';
import type { ChangedLines } from '../../git/changed-lines.js';
import { readText } from '../../locate/source-file.js';

const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i;
const MOST_FILES = 300;
/** Fewer letters are in any diff. */
const HAS_WORD = /\p{L}{3}/u;

/** Tells whether the change wrote some words, or touched the picture of that name. Other words are the app's data. */
export async function editsOf(workspace: string, changedLines: ChangedLines): Promise<(words: string) => boolean> {
  const pictures = [...changedLines.keys()].filter((path) => PICTURE.test(path)).map((path) => stemOf(basename(path)));
  const written: string[] = [];
  for (const [path, numbers] of [...changedLines].slice(0, MOST_FILES)) {
    if (numbers.size === 0) continue;
    const text = (await readText(join(workspace, path))) ?? '';
    written.push(
      text
        .split('\n')
        .filter((_, index) => numbers.has(index + 1))
        .join(' '),
    );
  }
  const source = written.join(' ').replace(/\s+/g, ' ');
  return (words) =>
    (HAS_WORD.test(words) && source.includes(words)) || (PICTURE.test(words) && pictures.includes(stemOf(words)));
}

/** Without the hash that a bundler adds. */
function stemOf(name: string): string {
  return name.replace(PICTURE, '').replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,20}$/, '');
}
