import { posix } from 'node:path';
import { truncate } from '../base/text.js';
import type { Match, Snapshot } from './change.js';
import { globMatcher } from './glob.js';
import type { ReadText } from './texts.js';
import { hasBinaryName, isRegular, MAX_FILE_BYTES } from './tree.js';
import type { Tree, TreeEntry } from './tree.js';

const SEARCH_STEP_BYTES = 8 * 1024 * 1024;
const LONGEST_TEXT = 300;

type File = [path: string, entry: TreeEntry];

/** Paths are only ever looked up in the tree, which is what confines a reader. `scan` reads for searches. */
export function snapshotOf(list: () => Promise<Tree>, read: ReadText, scan: ReadText = read): Snapshot {
  let listing: Promise<Tree> | undefined;
  const files = () => (listing ??= list().then((tree) => new Map([...tree].filter(([, entry]) => isRegular(entry)))));

  return {
    paths: async () => [...(await files()).keys()],

    async read(path) {
      const entry = (await files()).get(posix.normalize(path));
      return entry && entry.size <= MAX_FILE_BYTES ? read(entry) : undefined;
    },

    async search(text, { glob, word = false, limit }) {
      const pattern = anyOf([text].flat(), word);
      if (!pattern) return [];
      const wanted = glob ? globMatcher(glob.slice(0, LONGEST_TEXT)) : () => true;
      const searched = [...(await files())].filter(
        ([path, { size }]) => size <= MAX_FILE_BYTES && !hasBinaryName(path) && wanted(path),
      );
      const matches: Match[] = [];
      for (const step of inSteps(searched)) {
        const contents = await Promise.all(step.map(([, entry]) => scan(entry)));
        for (const [index, [path]] of step.entries()) {
          for (const match of linesWith(pattern, contents[index] ?? '')) {
            if (matches.length >= limit) return matches;
            matches.push({ path, ...match });
          }
        }
      }
      return matches;
    },
  };
}

function anyOf(texts: readonly string[], word: boolean): RegExp | undefined {
  const literals = texts
    .filter((text) => text !== '' && text.length <= LONGEST_TEXT)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (literals.length === 0) return undefined;
  return new RegExp(word ? `(?<!\\w)(?:${literals.join('|')})(?!\\w)` : literals.join('|'), 'g');
}

function* inSteps(files: readonly File[]): Generator<File[]> {
  let [start, bytes] = [0, 0];
  for (const [index, [, { size }]] of files.entries()) {
    bytes += size;
    if (bytes < SEARCH_STEP_BYTES && index < files.length - 1) continue;
    yield files.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

function* linesWith(pattern: RegExp, content: string): Generator<Omit<Match, 'path'>> {
  const endOfLine = (from: number) => (content.indexOf('\n', from) + 1 || content.length + 1) - 1;
  let [line, start] = [1, 0];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(content); found; found = pattern.exec(content)) {
    let end = endOfLine(start);
    for (; end < found.index; line++) [start, end] = [end + 1, endOfLine(end + 1)];
    yield { line, text: truncate(content.slice(start, end), LONGEST_TEXT) };
    pattern.lastIndex = end + 1;
  }
}
