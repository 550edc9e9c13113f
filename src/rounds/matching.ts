import { groupBy } from '../base/group.js';
import { compareText } from '../base/text.js';
import type { Finding, Location } from '../findings/finding.js';
import type { Code, Span } from './code.js';
import type { Entry } from './ledger.js';
import type { Trace } from './trace.js';
import { isAnchored, leadsFor } from './whereabouts.js';
import type { Files, Lead } from './whereabouts.js';

/** These bound the work on a minified file, and on a finding that spans a whole file. */
const MOST_ON_A_LINE = 32;
const MOST_LINES = 60;

/** A model that names another rule means the same defect only if it quotes at least this share of the same code. */
const LEAST_OVERLAP = 1 / 8;

/** A finding of this run, with its place in the code. */
export interface Spot extends Span {
  finding: Pick<Finding, 'source' | 'rule' | 'title'>;
  at: Location;
  trace: Trace;
}

/** Pairs this run's findings with earlier ones, one to one and the best match first. */
export function match(
  spots: readonly Spot[],
  entries: readonly Entry[],
  files: Files,
  codeOf: (path: string) => Code,
): Map<Spot, Entry> {
  const matched = new Map<Spot, Entry>();
  const taken = new Set<Entry>();
  const pair = (spot: Spot | undefined, entry: Entry) => {
    if (!spot || matched.has(spot) || taken.has(entry)) return;
    matched.set(spot, entry);
    taken.add(entry);
  };

  /** Pairs, in the order of the file, what is left and agrees in rule and key. */
  function pairAlike(leads: readonly Lead[], key: (trace: Trace, at: Location, title?: string) => unknown[]): void {
    const waiting = groupBy(spots.filter((spot) => !matched.has(spot)).reverse(), ({ finding, trace, at }) =>
      JSON.stringify([finding.rule, key(trace, at, finding.title)]),
    );
    for (const { entry, trace, was } of leads) {
      if (!taken.has(entry))
        pair(waiting.get(JSON.stringify([entry.rule, key(trace, was, entry.title)]))?.pop(), entry);
    }
  }

  const leads = leadsFor(entries, files, codeOf).sort(inOrder);
  const present = leads.filter(({ entry }) => !isGone(entry));
  pairAlike(present, (trace, { path }, title) => [path, trace, title]);

  const nearby = spotFinder(
    spots.filter((spot) => !matched.has(spot)),
    codeOf,
  );
  const candidates = leads.filter(({ entry }) => !taken.has(entry)).flatMap((lead) => candidatesFor(lead, nearby));
  for (const { spot, entry } of candidates.sort((a, b) => b.score - a.score)) pair(spot, entry);

  const adrift = present.filter((lead) => !isAnchored(lead));
  const renamed = adrift.filter(({ was }) => !files.has(was.path));
  pairAlike(adrift, ({ text }, { path }) => [path, text]);
  pairAlike(renamed, ({ text, before, after }) => [text, before[0], after[0]]);
  pairAlike(adrift, (_, { path, line }) => [path, line]);
  return matched;
}

function candidatesFor(lead: Lead, nearby: (path: string, span: Span) => Spot[]) {
  const { entry, trace } = lead;
  const best = lead.sightings[0]?.score ?? 0;
  // Code that still stands where it stood is not also its copy somewhere else.
  const sightings = isAnchored(lead) ? lead.sightings.filter(({ score }) => score > best - 1) : lead.sightings;
  // What was fixed comes back where it was. The same mistake in another place is another finding.
  const mostSides = Math.max(Number(trace.copies > 1), ...lead.sightings.map(({ sides }) => sides));
  return sightings.flatMap((sighting) => {
    const { intact, sides, path } = sighting;
    if (isGone(entry) && sides < mostSides) return [];
    const score = isGone(entry) && sides === 0 ? 0 : sighting.score;
    return nearby(path, sighting).flatMap((spot) => {
      const shared = Math.min(spot.to, sighting.to) - Math.max(spot.from, sighting.from);
      const overlap = shared / Math.max(spot.to - spot.from, sighting.to - sighting.from);
      const sameRule = spot.finding.rule === entry.rule;
      const samePlace = intact || (sides === 2 && entry.state === 'open');
      if (shared <= 0 || !(sameRule || (entry.source === 'review' && samePlace && overlap >= LEAST_OVERLAP))) return [];
      const likeness =
        overlap + Number(spot.finding.title === entry.title) / 4 + Number(spot.trace.nth === trace.nth) / 8;
      return { spot, entry, score: score + likeness + 2 * Number(sameRule) - Number(isGone(entry)) };
    });
  });
}

function spotFinder(spots: readonly Spot[], codeOf: (path: string) => Code): (path: string, span: Span) => Spot[] {
  const linesOf = (path: string, { from, to }: Span) => {
    const [first, last] = [codeOf(path).lineAt(from), codeOf(path).lineAt(to - 1)];
    return Array.from({ length: Math.min(last - first + 1, MOST_LINES) }, (_, index) => `${first + index} ${path}`);
  };
  const placed = spots.flatMap((spot) => linesOf(spot.at.path, spot).map((line) => ({ line, spot })));
  const byLine = groupBy(placed, ({ line }) => line);
  return (path, span) => [
    ...new Set(
      linesOf(path, span).flatMap((line) => (byLine.get(line) ?? []).slice(0, MOST_ON_A_LINE).map(({ spot }) => spot)),
    ),
  ];
}

function isGone({ state, goneIn }: Entry): boolean {
  return state === 'fixed' || goneIn !== undefined;
}

function inOrder(a: Lead, b: Lead): number {
  return (
    compareText(a.was.path, b.was.path) ||
    a.was.line - b.was.line ||
    a.trace.nth - b.trace.nth ||
    compareText(a.entry.id, b.entry.id)
  );
}
