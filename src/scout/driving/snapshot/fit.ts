import { count } from '../../../base/text.js';
import { entriesOf, NO_REFS, printLine } from './print.js';
import type { Entry } from './print.js';
import type { Line } from './reading.js';

/** How many characters an entry takes, with its line feed. */
export type Measure = (entry: Entry) => number;

const HOW_TO_SEE = '(Cut to fit. scout_snapshot reads on with `from`, or searches the whole page with `find`.)';
const ROWS_KEPT = 5;

const isMain = ({ zone }: Line) => zone === undefined;
const isEarly = ({ nth = 0 }: Line) => nth <= ROWS_KEPT;
const hasControl = ({ parts }: Line) =>
  parts.some((part) => typeof part !== 'string' && part.key !== undefined && !/^(?:link|hoverable)$/.test(part.role));

/** Who gets room first, and how much of it at most. */
const PRIORITIES: readonly [share: number, admits: (line: Line, isRepeat: boolean) => boolean][] = [
  [0.2, ({ zone }) => zone === 'alert' || zone === 'status'],
  [0.7, ({ zone }) => zone === 'dialog'],
  [0.4, (line, isRepeat) => isMain(line) && isEarly(line) && hasControl(line) && !isRepeat],
  [0.15, (line) => isMain(line) && (line.heading ?? 9) <= 2],
  [0.1, (line, isRepeat) => line.zone === 'frame' && isEarly(line) && hasControl(line) && !isRepeat],
  [0.5, (line) => isMain(line) && isEarly(line)],
  [0.12, ({ zone }) => zone === 'frame'],
  [1, ({ zone }) => zone !== 'frame'],
  [1, () => true],
];

/** Lines with a control that say what an earlier one said, such as the "Copy" beside each code sample. */
function repeatsOf(lines: readonly Line[]): Set<Line> {
  const seen = new Set<string>();
  return new Set(lines.filter((line) => hasControl(line) && seen.size === seen.add(printLine(line, NO_REFS)).size));
}

function gapNote(start: number, amount: number): string {
  return `… ${count(amount, 'line')} (from=${start + 1})`;
}

export function fits(entries: Iterable<Entry>, room: number, measure: Measure): boolean {
  for (const entry of entries) if ((room -= measure(entry)) < 0) return false;
  return true;
}

/** All the lines if they fit. Otherwise those that matter most, in their order, with a note at each gap. */
export function fit(
  page: readonly Line[],
  room: number,
  measure: Measure,
  leftOut: ReadonlySet<Line> = new Set(),
): Entry[] {
  const lines = page.filter((line) => !leftOut.has(line));
  const positions = page.flatMap((line, index) => (leftOut.has(line) ? [] : [index]));
  const gap = (start: number, end: number) => gapNote(positions[start] ?? 0, end - start);
  const all = entriesOf(lines);
  if (fits(all, room, measure)) return all;
  const isRepeat = repeatsOf(lines);
  const gapSize = measure(gapNote(page.length, page.length));
  const kept = new Set<number>();
  const isOpen = (index: number) => index >= 0 && index < lines.length && !kept.has(index);
  let left = room - measure(HOW_TO_SEE) - gapSize;
  for (const [share, admits] of PRIORITIES) {
    let allowed = Math.min(left, room * share);
    for (const [index, line] of lines.entries()) {
      if (kept.has(index) || !admits(line, isRepeat.has(line))) continue;
      const gapsAdded = Number(isOpen(index - 1)) + Number(isOpen(index + 1)) - 1;
      const size = measure({ line }) + gapsAdded * gapSize;
      if (size > allowed) break;
      kept.add(index);
      allowed -= size;
      left -= size;
    }
  }

  const entries: Entry[] = [];
  let next = 0;
  for (const [index, entry] of all.entries()) {
    if (!kept.has(index)) continue;
    if (index > next) entries.push(gap(next, index));
    entries.push(entry);
    next = index + 1;
  }
  if (next < lines.length) entries.push(gap(next, lines.length));
  return [...entries, HOW_TO_SEE];
}

/** As many of the entries as fit, from the first on, and then a note about the rest. */
export function firstOf(
  entries: readonly Entry[],
  room: number,
  measure: Measure,
  noteAt: (index: number) => string,
): Entry[] {
  if (fits(entries, room, measure)) return [...entries];
  const taken: Entry[] = [];
  for (const [index, entry] of entries.entries()) {
    room -= measure(entry);
    if (index === entries.length - 1 || room < measure(noteAt(index + 1))) break;
    taken.push(entry);
  }
  return [...taken, noteAt(taken.length)];
}

/** The lines from one on, counted from 1, with nothing folded. */
export function readOn(lines: readonly Line[], from: number, room: number, measure: Measure): Entry[] {
  const start = Math.max(Math.floor(from), 1) - 1;
  if (start >= lines.length) return [`(The page has only ${count(lines.length, 'line')}.)`];
  const rest = entriesOf(lines.slice(start));
  return firstOf(rest, room, measure, (index) => gapNote(start + index, rest.length - index));
}
