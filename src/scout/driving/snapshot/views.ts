import { partsOf } from '../../frontier/site.js';
import { difference } from './difference.js';
import { firstOf, fit, fits, readOn } from './fit.js';
import type { Measure } from './fit.js';
import { entriesOf, NO_REFS, printLine } from './print.js';
import type { Entry } from './print.js';
import type { Line, Reading } from './reading.js';
import { search } from './search.js';

export interface View {
  /** Only the lines that hold these words. */
  find?: string | undefined;
  /** The line to begin at, counted from 1. */
  from?: number | undefined;
}

export interface Readings {
  now: Reading;
  told: Reading | undefined;
  toldInFull: Reading | undefined;
}

const SPARSE = { alone: 40, besidePicture: 400 };
const BLOCKED = 'A dialog is open. The page behind it is left out until it closes.';

const SAME_FRAME = '(Navigation and footer as before: use their controls by name.)';

export function isSparse({ lines, isPictorial }: Reading): boolean {
  const most = isPictorial ? SPARSE.besidePicture : SPARSE.alone;
  return fits(entriesOf(lines), most, (entry) =>
    typeof entry === 'string' ? 0 : printLine(entry.line, NO_REFS).length,
  );
}

export function wholeView(
  reading: Reading,
  { find, from }: View,
  room: number,
  measure: Measure,
  leftOut: ReadonlySet<Line> = new Set(),
): Entry[] {
  const { url, title, lines, isBlocked, isEndless } = reading;
  const head = [`Page ${url} "${title}"`];
  if (isBlocked) head.push(BLOCKED);
  if (isEndless) head.push('(The page is too long to read to its end.)');
  if (leftOut.size > 0) head.push(SAME_FRAME);
  const left = room - sizeOf(head, measure);
  if (find) return [...head, ...search(lines, find, from ?? 1, left, measure)];
  if (lines.length === 0) return [...head, '(Nothing to read or operate.)'];
  return [...head, ...(from === undefined ? fit(lines, left, measure, leftOut) : readOn(lines, from, left, measure))];
}

/** Empty if nothing has changed. */
export function changesView(
  { now, told, toldInFull }: Readings,
  sameAs: (key: number) => number,
  room: number,
  measure: Measure,
): Entry[] {
  const whole = wholeView(now, {}, room, measure, repeatedFrame(toldInFull, now, measure));
  const isCut = !fits(entriesOf(now.lines), room, measure);
  const target = targetOf(now);
  const hasClosed = told?.isBlocked && !now.isBlocked;
  const before = hasClosed ? toldInFull : told;
  const isSame = before !== undefined && isSamePage(before, now);
  // A link to a place on a long page is followed in order to read there.
  if (isCut && target > 0 && !(isSame && targetOf(before) > 0 && textAt(before) === textAt(now)))
    return wholeView(now, { from: target }, room, measure);
  if (!isSame || (now.isBlocked && !before.isBlocked)) return whole;
  const changes = difference(before.lines, now.lines, sameAs);
  if (!changes) return whole;

  const head = hasClosed ? ['The dialog closed.'] : [];
  if (now.url !== before.url || now.title !== before.title) head.push(`Now at ${now.url} "${now.title}"`);
  const entries = changes.map(({ entry }) => entry);
  if (fits([...head, ...entries], Math.min(room, sizeOf(whole, measure)), measure)) return [...head, ...entries];
  // A snapshot that is cut might leave out the very lines that changed.
  if (!isCut || changes.length > now.lines.length / 2) return whole;
  const noteAt = (at: number) => `… more has changed (scout_snapshot with from=${(changes[at]?.index ?? 0) + 1})`;
  return [...head, ...firstOf(entries, room - sizeOf(head, measure), measure, noteAt)];
}

/** The lines around the main content that the last page had too, if leaving them out is worth the note. */
function repeatedFrame(before: Reading | undefined, now: Reading, measure: Measure): Set<Line> {
  const frameOf = (reading?: Reading) => reading?.lines.filter(({ zone }) => zone === 'frame') ?? [];
  // Which link is the current one differs on every page.
  const wordsOf = (line: Line) => printLine(line, NO_REFS).replaceAll(' (current)', '');
  const known = new Set(frameOf(before).map(wordsOf));
  const repeated = frameOf(now).filter((line) => known.has(wordsOf(line)));
  return new Set(sizeOf(entriesOf(repeated), measure) > 2 * SAME_FRAME.length ? repeated : []);
}

function isSamePage(before: Reading, now: Reading): boolean {
  return before.documentId === now.documentId && partsOf(before.url).path === partsOf(now.url).path;
}

function targetOf({ lines }: Reading): number {
  return lines.findIndex(({ isTarget }) => isTarget) + 1;
}

function textAt({ lines }: Reading): string | undefined {
  const line = lines.find(({ isTarget }) => isTarget);
  return line && printLine(line, NO_REFS);
}

function sizeOf(entries: readonly Entry[], measure: Measure): number {
  return entries.reduce((sum, entry) => sum + measure(entry), 0);
}
