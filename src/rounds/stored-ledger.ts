import { z } from 'zod';
import { isAtLeast, SEVERITIES } from '../findings/finding.js';
import { ledgerSchema } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import { marker, pack, readMarker, unpack } from './markers.js';
import { abridgeTrace } from './trace.js';

/** A little under the 65,536 characters that a comment may have. */
const COMMENT_ROOM = 65_000;

/** So many of each source's marks are worth more than the wording of minor findings. */
const PRECIOUS_MARKS = 400;
const CHARACTERS_A_MARK = 5;

const WORTH_KEEPING: readonly Entry['state'][] = ['dismissed', 'open', 'fixed', 'held'];

/** A list for each field of the entries packs far smaller than the entries would. Marks are run together. */
const storedSchema = z.looseObject({
  entries: z.record(z.string(), z.array(z.unknown())),
  marks: z.record(z.string(), z.string()),
});

/** How many marks of each source are kept, and how many of the ranked entries whole, traceable and at all. */
type Limits = Record<'marks' | 'whole' | 'traced' | 'kept', number>;

export function isSummary(body: string, name: string): boolean {
  return readMarker(body, 'summary', name) !== undefined;
}

export function readLedger(body: string, name: string): Ledger | undefined {
  const stored = unpack(readMarker(body, 'summary', name)?.[0], storedSchema);
  if (!stored) return undefined;
  const columns = Object.entries(stored.entries);
  const entries = (stored.entries.id ?? []).map((_, row) =>
    Object.fromEntries(columns.flatMap(([field, values]) => (values[row] === null ? [] : [[field, values[row]]]))),
  );
  const marks = mapValues(stored.marks, (joined) => joined.match(/.{8}/g) ?? []);
  return ledgerSchema.safeParse({ ...stored, entries, marks }).data;
}

/**
 * The summary comment, with the ledger as its last line. What does not fit goes in this order, the least important
 * first: marks, wording, whereabouts, entries. All of that is examined again, and losing it never closes a finding.
 */
export function withLedger(summary: string, ledger: Ledger, name: string): string {
  const room = COMMENT_ROOM - summary.length;
  const ranked = ledger.entries.toSorted(
    (a, b) =>
      WORTH_KEEPING.indexOf(a.state) - WORTH_KEEPING.indexOf(b.state) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      Number(b.source === 'review') - Number(a.source === 'review'),
  );
  const mostMarks = Math.max(0, ...Object.values(ledger.marks).map((marks) => marks.length));
  const all = ranked.length;
  const limits = {
    marks: Math.min(mostMarks, Math.floor(room / CHARACTERS_A_MARK)),
    whole: all,
    traced: all,
    kept: all,
  };
  const lineFor = () => marker('summary', name, pack(toStored(ledger, ranked, limits)));

  let line = lineFor();
  const cuts = [
    ['marks', PRECIOUS_MARKS],
    ['whole', 0],
    ['marks', 0],
    ['traced', 0],
    ['kept', 0],
  ] as const;
  for (const [limit, least] of cuts) {
    while (line.length > room && limits[limit] > least) {
      const [from, tooLong] = [limits[limit], line.length];
      limits[limit] = least;
      line = lineFor();
      if (line.length > room) break;
      // Length grows about evenly with the limit, so this is close to the most that fits.
      const share = (room - line.length) / (tooLong - line.length);
      limits[limit] = least + Math.floor((from - least) * share * 0.95);
      line = lineFor();
    }
  }
  return `${summary}\n\n${line}`;
}

function toStored(ledger: Ledger, ranked: readonly Entry[], limits: Limits): z.input<typeof storedSchema> {
  const rows = ranked
    .slice(0, limits.kept)
    .map((entry, index) => (index < limits.whole ? entry : index < limits.traced ? abridged(entry) : bare(entry)));
  const forgotten = { ...ledger.forgotten };
  for (const [index, { source, severity, state, late, trace }] of ranked.entries()) {
    const unknowable = index >= (trace ? limits.traced : limits.kept);
    const raisable = state === 'open' || state === 'dismissed' || late;
    if (unknowable && raisable && isAtLeast(severity, forgotten[source] ?? 'low')) forgotten[source] = severity;
  }
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row) as (keyof Entry)[]))].sort();
  const used = fields.filter((field) => rows.some((row) => row[field] !== undefined));
  return {
    ...ledger,
    forgotten,
    entries: Object.fromEntries(used.map((field) => [field, rows.map((row) => row[field] ?? null)])),
    marks: mapValues(ledger.marks, (marks) => marks.slice(0, limits.marks).join('')),
  };
}

function abridged(entry: Entry): Entry {
  const location = entry.location && { path: entry.location.path, line: entry.location.line };
  const trace = entry.trace && abridgeTrace(entry.trace);
  const wording = { title: undefined, message: undefined, route: undefined };
  return { ...entry, ...wording, replay: undefined, probe: undefined, location, trace };
}

function bare(entry: Entry): Entry {
  return { ...abridged(entry), location: undefined, trace: undefined, places: undefined };
}

function mapValues<T, U>(record: Readonly<Record<string, T>>, map: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
