import { splitLines } from '../diff/patch.js';
import type { Location } from '../findings/finding.js';
import { findQuote, quotesWhole, squeezed } from './quote.js';
import type { Span } from './quote.js';
import type { ReviewSession } from './session.js';
import { holds } from './units/unit.js';
import type { Unit } from './units/unit.js';

export interface Citation {
  path: string;
  line: number;
  quote: string;
}

/** Where a citation really stands, numbered as at the head. */
export interface Place {
  location: Location;
  /** It is a line that the change adds or edits, or one beside a line that it removes. */
  tied: boolean;
  /** The lines as they stand, if the quote is all of them. Only then can a suggestion replace them. */
  whole?: string[];
}

/** Checks a model's quote against the code. Between equal lines, the unit chooses, and then the line number. */
export function placeOf(session: ReviewSession, { path, line, quote }: Citation, within?: Unit): Place | undefined {
  const { change, files, units, context } = session;
  const diff = change.files.find((file) => file.path === path)?.hunks.flatMap((hunk) => hunk.lines) ?? [];
  const removed = diff.filter(({ kind }) => kind === 'removed');
  const touched = new Set([
    ...diff.filter(({ kind }) => kind === 'added').map(({ newLine }) => newLine),
    ...removed.flatMap(({ newLine }) => [newLine - 1, newLine]),
  ]);
  const isTied = (span: Span) =>
    [...touched].some((each) => each >= span.line && each <= span.endLine) &&
    units.some((unit) => holds(unit, { path, line: span.line - 1, endLine: span.endLine + 1 }));

  // The model saw the code with its secrets masked.
  const lines = splitLines(files.get(path) ?? '').map((text) => context.secrets.redact(text));
  const everywhere = findQuote(lines, quote, line);
  const inside = everywhere.filter((span) => within && holds(within, { path, ...span }));
  const spans = inside.length > 0 ? inside : everywhere;
  const tied = spans.find(isTied);
  if (tied) {
    const quoted = lines.slice(tied.line - 1, tied.endLine);
    const masked = files.get(path)?.includes(quoted.join('\n')) !== true;
    const whole = quotesWhole(quoted, quote) && !masked ? quoted : undefined;
    return { location: locationOf(path, tied), tied: true, whole };
  }

  const texts = removed.map(({ text }) => context.secrets.redact(text));
  const [gap] = findQuote(texts, quote, 0)
    .map((span) => removed[span.line - 1]?.newLine ?? 1)
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  if (gap !== undefined) {
    // A blank line has nothing by which a later round could know it.
    const beside = [gap, gap - 1, gap + 1, gap - 2].find((each) => squeezed(lines[each - 1] ?? '') !== '');
    return { location: { path, line: beside ?? Math.max(1, Math.min(gap, lines.length)) }, tied: true };
  }
  return spans[0] && { location: locationOf(path, spans[0]), tied: false };
}

export function overlap(a: Location, b: Location): boolean {
  return a.path === b.path && a.line <= (b.endLine ?? b.line) && b.line <= (a.endLine ?? a.line);
}

function locationOf(path: string, { line, endLine }: Span): Location {
  return { path, line, ...(endLine > line && { endLine }) };
}
