import type { Location } from '../findings/finding.js';
import { closestByPath, pathOf, segmentsOf, sharedEnding } from './addresses.js';
import type { Clue } from './clue.js';
import { evaluatedMapFinder } from './evaluated-modules.js';
import { isDependency, roleOf } from './file-kinds.js';
import { memo } from '../base/memo.js';
import type { Repository } from './repository.js';
import type { Served } from './served.js';
import { lineAt, passageAt } from './source-file.js';
import type { Passage, SourceFile } from './source-file.js';
import { loadSourceMap, originOf } from './source-map.js';
import type { Origin } from './source-map.js';

type Position = Extract<Clue, { kind: 'position' }>;

const SHORTEST_TELLING_LINE = 12;
const LONGEST_WRITTEN_LINE = 500;

/** Follows a position in what the browser ran back to the line that someone wrote. */
export function positionLocator(repository: Repository, served: Served) {
  const mapOf = memo((url: string) => loadSourceMap(served, url));
  const evaluatedMapOf = evaluatedMapFinder(served);

  return async ({ url, line, column, page }: Position): Promise<Location | undefined> => {
    if (![line, column].every((number) => Number.isInteger(number) && number > 0)) return undefined;
    if (url.startsWith('webpack-internal:')) {
      const map = page === undefined || isDependency(url) ? undefined : await evaluatedMapOf(url, page);
      const origin = map && originOf(map, line, column);
      return origin && locateOrigin(repository, origin);
    }

    const text = (await served.text(url)) ?? (await served.file(url))?.text;
    if (text === undefined || isDependency(pathOf(url))) return undefined;
    const isDocument = text.trimStart().startsWith('<');

    const map = isDocument ? undefined : await mapOf(url);
    const origin = map && originOf(map, line, column);
    if (origin) return locateOrigin(repository, origin);

    const ownLine = isDocument ? line : lineAsGitCounts(text, line);
    const passage = passageAt(text, ownLine);
    if (!passage) return undefined;
    const file = await served.file(url);
    return file ? { path: file.path, line: ownLine } : locatePassage(repository, passage, isDocument);
  };
}

/** JavaScript also ends a line at a lone carriage return and at the Unicode separators. */
function lineAsGitCounts(script: string, line: number): number {
  const ends = script.match(/[\n\r\u2028\u2029]/g) ?? [];
  return line - ends.slice(0, line - 1).filter((end) => end !== '\n').length;
}

/** Bundlers write paths from roots of their own, so a file is found by its name and confirmed by its content. */
async function locateOrigin(repository: Repository, origin: Origin): Promise<Location | undefined> {
  if (origin.isDependency) return undefined;
  const named = await repository.filesNamed(segmentsOf(origin.path).at(-1) ?? '');
  const identical = named.filter((file) => file.text === origin.content);
  const fitting = identical.length > 0 ? identical : named.filter((file) => agreesWith(origin, file));
  const file = closestByPath(fitting, origin.path);
  // Where a minifier has inlined a function, the call maps to that function's closing brace.
  const isStatement = file && /\w/.test(passageAt(file.text, origin.line)?.line ?? '');
  return isStatement ? { path: file.path, line: origin.line } : undefined;
}

function agreesWith(origin: Origin, file: SourceFile): boolean {
  const line = file.text.split('\n')[origin.line - 1] ?? '';
  if (origin.content !== undefined) {
    // A dev server may embed the file after it has rewritten the imports.
    return line.trim().length >= SHORTEST_TELLING_LINE && line === origin.content.split('\n')[origin.line - 1];
  }
  const shorter = Math.min(segmentsOf(file.path).length, segmentsOf(origin.path).length);
  return sharedEnding(file.path, origin.path) === shorter && startsToken(line, origin.column - 1);
}

function startsToken(line: string, index: number): boolean {
  return index === 0 || (/\S/.test(line.charAt(index)) && !/^\w\w$/.test(line.slice(index - 1, index + 1)));
}

/** For a template's inline script, or files that were joined: the one place where the same line was written. */
async function locatePassage(repository: Repository, passage: Passage, isDocument: boolean) {
  if (passage.line.length < SHORTEST_TELLING_LINE || passage.line.length > LONGEST_WRITTEN_LINE) return undefined;
  const { files, complete } = await repository.sources();
  const holders = files.filter((file) => file.text.includes(passage.line) && roleOf(file.path) === 'app');
  const [file] = holders;
  if (!complete || !file || holders.length > 1) return undefined;
  const offset = file.text.indexOf(passage.line);
  if (file.text.includes(passage.line, offset + 1)) return undefined;
  const line = lineAt(file.text, offset);
  const written = passageAt(file.text, line);
  // A bundle also holds its dependencies, and one line of theirs may read like one of the app's.
  const isSame = isDocument || (written?.before === passage.before && written.after === passage.after);
  return written?.line === passage.line && isSame ? { path: file.path, line } : undefined;
}
