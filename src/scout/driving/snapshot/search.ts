import { count, oneLine, truncate } from '../../../base/text.js';
import { firstOf } from './fit.js';
import type { Measure } from './fit.js';
import { NO_REFS, printLine } from './print.js';
import type { Entry } from './print.js';
import type { Line } from './reading.js';

/** With this few matches there is room for the lines around each: a price beside its name, a value below its label. */
const FEW = 8;

/** The lines that hold the words: as a phrase, or else all of them in any order. Case does not matter. */
export function search(lines: readonly Line[], find: string, from: number, room: number, measure: Measure): Entry[] {
  const phrase = oneLine(find).toLowerCase();
  const texts = lines.map((line) => `${wordsOf(line)}\n${printLine(line, NO_REFS)}`.toLowerCase());
  const holding = (words: string[]) =>
    texts.flatMap((text, index) => (index >= from - 1 && words.every((word) => text.includes(word)) ? [index] : []));
  let matches = holding([phrase]);
  if (matches.length === 0) matches = holding(phrase.split(' '));
  const wanted = `"${truncate(oneLine(find), 60)}"`;
  if (matches.length === 0) return [`(No line ${from > 1 ? `from ${from} on ` : ''}holds ${wanted}.)`];

  const around = matches.length <= FEW ? [-1, 0, 1, 2] : [0];
  const shown = [...new Set(matches.flatMap((index) => around.map((offset) => index + offset)))].flatMap((index) => {
    const line = lines[index];
    return line && index >= from - 1 ? [{ index, line: withOptionsFirst(line, phrase) }] : [];
  });
  const entries = shown.map(({ index, line }, at) => ({
    line,
    place: shown[at - 1]?.index === index - 1 ? '' : `(line ${index + 1}) `,
  }));
  const head = `${wanted} is in ${count(matches.length, 'line')}:`;
  const noteAt = (at: number) => `… more (the same find, with from=${(shown[at]?.index ?? 0) + 1})`;
  return [head, ...firstOf(entries, room - measure(head), measure, noteAt)];
}

function wordsOf({ parts }: Line): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : [part.name, ...(part.options ?? [])].join(' ')))
    .join(' ');
}

function withOptionsFirst(line: Line, phrase: string): Line {
  const rank = (option: string) => Number(!option.toLowerCase().includes(phrase));
  const parts = line.parts.map((part) =>
    typeof part === 'string' || !part.options
      ? part
      : { ...part, options: part.options.toSorted((a, b) => rank(a) - rank(b)) },
  );
  return { ...line, parts };
}
