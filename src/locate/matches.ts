import { percentDecoded } from '../base/lenient.js';
import { commentTest } from './comments.js';
import { memo } from '../base/memo.js';
import { sketchOf } from './sketch.js';
import { lineAt } from './source-file.js';
import type { SourceFile } from './source-file.js';

export interface Match {
  file: SourceFile;
  line: number;
}

/** A string that occurs more often than this says nothing about where a defect is. */
const MAX_OCCURRENCES = 200;
/** From this length on, words are telling even as part of a longer sentence. */
const LONG_PHRASE = 20;
const WORD_CHARACTER = /[\p{L}\p{N}_$-]/u;
/** Only a way to the root may come first: `./`, `../..`, or a variable that opens the string. */
const ADDRESS_START = /(?:^|[\s"'`(=,])(?:\.\/?|(?:\.\.\/)*\.\.)?$|["'`]\$?\{\{?[^{}"'`]*\}\}?$/;
const ADDRESS_END = /^(?:$|[\s"'`),>#?])/;

/** Whether text is a path or a URL. */
export function isAddress(text: string): boolean {
  return !/["<>\n]/.test(text) && (/^(?:\.{0,2}\/|#\/|https?:)/.test(text) || /^\S+\.[a-z]\w{1,4}$/i.test(text));
}

/** Finds the lines on which a string stands as a whole, outside comments. */
export function matchFinder(): (files: readonly SourceFile[], text: string) => Match[] {
  const commentsOf = memo(commentTest);
  const mayHold = memo((file: SourceFile) => sketchOf(file.text));
  return (files, text) => {
    const spellings = spellingsOf(text);
    const matches: Match[] = [];
    let occurrences = 0;
    for (const file of files) {
      const lines = new Set<number>();
      for (const spelling of spellings.filter(mayHold(file))) {
        for (let at = file.text.indexOf(spelling); at !== -1; at = file.text.indexOf(spelling, at + spelling.length)) {
          if (!standsAlone(file.text, at, spelling)) continue;
          if (++occurrences > MAX_OCCURRENCES) return [];
          if (!commentsOf(file)(at)) lines.add(lineAt(file.text, at));
        }
      }
      matches.push(...[...lines].sort((a, b) => a - b).map((line) => ({ file, line })));
    }
    return matches;
  };
}

/** The ways in which source may spell what the browser reports. */
function spellingsOf(text: string): string[] {
  const tags = /^<[^<]+>$/.test(text) ? [text, `${text.slice(0, -1)} />`, `${text.slice(0, -1)}/>`] : [text];
  const jsx = tags.map((form) => form.replace(/\bclass=/, 'className='));
  const quoted = [...tags, ...jsx].flatMap((form) => [form, form.replaceAll('"', "'")]);
  return [...new Set([...quoted, text.replaceAll('&', '&amp;'), percentDecoded(text)])];
}

/** `/about` is not in `/about/team`, `Save` in `Save all`, nor the style rule `.card {` in `.dark .card {`. */
function standsAlone(source: string, start: number, text: string): boolean {
  const end = start + text.length;
  const before = source.slice(Math.max(0, start - 80), start);
  const after = source.slice(end, end + 80);
  if (isAddress(text)) return ADDRESS_START.test(before) && ADDRESS_END.test(after);
  if (/^[.#].*\{$/.test(text)) return /(?:^|[\n},]|<style>)$/.test(before.replace(/[ \t]/g, ''));
  if (text.length >= LONG_PHRASE || /[<={]|^[a-z-]+: /.test(text)) {
    return !joins(before.slice(-1), text.charAt(0)) && !joins(text.slice(-1), after.charAt(0));
  }
  return /["'`>]$/.test(before.trimEnd()) && /^["'`<]/.test(after.trimStart());
}

function joins(left: string, right: string): boolean {
  return WORD_CHARACTER.test(left) && WORD_CHARACTER.test(right);
}
