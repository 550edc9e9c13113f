import type { DiffLine } from '../../diff/patch.js';
import { hashText } from './fingerprint.js';
import { isChanged, shownLength, splitWhere } from './rows.js';

const MOST_ROWS = 160;
const MOST_CHARACTERS = 12_000;

export interface Window {
  /** The changed lines, what lies between them, and a line on each side. */
  core: DiffLine[];
  shown: DiffLine[];
}

/** How many rows, from `start` on, one unit may hold. */
export function roomFor(rows: readonly DiffLine[], start = 0): number {
  let characters = 0;
  const candidates = rows.slice(start, start + MOST_ROWS);
  const over = candidates.findIndex((row) => (characters += shownLength(row)) > MOST_CHARACTERS);
  return over < 0 ? candidates.length : over;
}

/** The groups of changes in consecutive rows, each with `context` rows around it. They do not overlap. */
export function windowsOf(rows: readonly DiffLine[], context: number): Window[] {
  const changed = rows.flatMap((row, index) => (isChanged(row) ? [index] : []));
  return splitWhere(changed, (index, previous) => index - previous > 2 * context + 1).map((group) => {
    const around = (reach: number) => rows.slice(Math.max(0, (group[0] ?? 0) - reach), (group.at(-1) ?? 0) + reach + 1);
    return { core: around(1), shown: around(context) };
  });
}

/** Cuts a window that is too large. The text decides where, so that an edit to one part leaves the others as they are. */
export function bounded(window: Window): Window[] {
  const { shown } = window;
  if (roomFor(shown) === shown.length) return [window];
  const core = new Set(window.core);
  const parts: DiffLine[][] = [];
  for (let start = 0; start < shown.length;) {
    const room = roomFor(shown, start);
    const end =
      start + room === shown.length ? shown.length : bestCut(shown, start + Math.ceil(room / 3), start + room);
    parts.push(shown.slice(start, end));
    start = end;
  }
  return parts
    .filter((part) => part.some(isChanged))
    .map((part) => ({ core: part.filter((row) => core.has(row)), shown: part }));
}

/** Prefers the least indented line that follows a blank one. */
function bestCut(rows: readonly DiffLine[], from: number, to: number): number {
  let best = { at: to, cost: Infinity };
  for (let at = from; at <= to; at++) {
    const text = rows[at]?.text ?? '';
    const start = text.search(/\S/);
    const followsBlank = rows[at - 1]?.text.trim() === '';
    const opens = start >= 0 && !')]}'.includes(text.charAt(start));
    const cost = (followsBlank ? 0 : 100) + (opens ? start : 1000) + (hashText(text.trim()) >>> 0) / 2 ** 32;
    if (cost < best.cost) best = { at, cost };
  }
  return best.at;
}
