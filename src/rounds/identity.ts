import { groupBy } from '../base/group.js';
import { shortHash } from '../base/hash.js';
import { compareText } from '../base/text.js';
import { findingId } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import type { Entry } from './ledger.js';
import { match } from './matching.js';
import type { Spot } from './matching.js';
import { readTrace, tracer, writeTrace } from './trace.js';
import type { Trace } from './trace.js';
import { codeReader, leadsFor } from './whereabouts.js';
import type { Files, Lead } from './whereabouts.js';

export type { Files };

/** A finding in code that has no id yet. One that it has is replaced. */
export type Unidentified = Pick<Finding, 'source' | 'rule' | 'title' | 'scope'> & { location: Location };

/**
 * Gives each finding its `trace` and its `id`: that of the earlier entry, in any state, that is the same defect, or
 * else a fresh one. The result is in the order given, and no id depends on that order.
 *
 * Pass all of a source's new findings in one call, with `earlier.entries` as they are. `files` holds the text of every
 * file that a finding or one of the source's entries names; an entry's file that is not there was deleted or renamed.
 */
export function identify<T extends Unidentified>(
  findings: readonly T[],
  entries: readonly Entry[],
  files: Files,
): (T & { id: string; trace: string[] })[] {
  const codeOf = codeReader(files);
  const ordered = findings.map((finding, index) => ({ finding, index })).sort((a, b) => inOrder(a.finding, b.finding));
  const spots = [...groupBy(ordered, ({ finding }) => finding.location.path)].flatMap(([path, inFile]) => {
    const code = codeOf(path);
    const traceOf = tracer(code);
    const counts = new Map<string, number>();
    const traced = inFile.map(({ finding, index }) => {
      const span = code.span(finding.location.line, finding.location.endLine);
      const key = JSON.stringify([originOf(finding), lastingRule(finding), span]);
      const nth = counts.get(key) ?? 0;
      counts.set(key, nth + 1);
      return { finding, index, at: finding.location, ...span, trace: traceOf(span, nth) };
    });
    code.forget();
    return traced;
  });

  const earlier = groupBy(entries, originOf);
  const matched = new Map<Spot, Entry>(
    [...groupBy(spots, ({ finding }) => originOf(finding))].flatMap(([origin, own]) => [
      ...match(own, earlier.get(origin) ?? [], files, codeOf),
    ]),
  );
  const known = new Map(entries.map((entry) => [entry.id, entry]));
  const used = new Set([...matched.values()].map(({ id }) => id));
  // An entry that lost its trace for lack of room can only be known by its id.
  const isTaken = (id: string) => used.has(id) || known.get(id)?.trace !== undefined;
  return spots
    .map((spot) => {
      let id = matched.get(spot)?.id ?? idFrom(spot.finding, spot.at, spot.trace);
      while (!matched.has(spot) && isTaken(id)) id = shortHash(id);
      used.add(id);
      return { index: spot.index, identified: { ...spot.finding, id, trace: writeTrace(spot.trace) } };
    })
    .sort((a, b) => a.index - b.index)
    .map(({ identified }) => identified);
}

/** Where an earlier finding's code is now. */
export interface Followed {
  location: Location;
  /** Of the present place. Put it on the carried finding, with `location`. */
  trace: string[];
  /** Its own lines were edited, which neither proves nor rules out a fix. */
  edited: boolean;
}

/**
 * Finds earlier findings in today's code, by id. One that is missing was deleted or rewritten past recognition.
 * `files` holds the entries' own files, where they still exist, and those that they may have moved to: the changed ones.
 */
export function follow(entries: readonly Entry[], files: Files): Map<string, Followed> {
  const codeOf = codeReader(files);
  const claims = leadsFor(entries, files, codeOf)
    .flatMap((lead) => lead.sightings.filter((seen) => isCredible(seen, lead)).map((seen) => ({ lead, seen })))
    .sort((a, b) => b.seen.score - a.seen.score || compareText(a.lead.entry.id, b.lead.entry.id));

  // Two findings that were on different copies of a text cannot both be on the one that is left.
  const owners = new Map<string, string>();
  const chosen = new Map<Lead, Lead['sightings'][number]>();
  for (const { lead, seen } of claims) {
    const [place, origin] = [`${seen.from} ${lead.trace.text} ${seen.path}`, `${lead.trace.copy} ${lead.was.path}`];
    if (chosen.has(lead) || (owners.get(place) ?? origin) !== origin) continue;
    owners.set(place, origin);
    chosen.set(lead, seen);
  }

  const followed = new Map<string, Followed>();
  for (const [path, inFile] of groupBy(chosen, ([, seen]) => seen.path)) {
    const code = codeOf(path);
    const traceOf = tracer(code);
    for (const [{ entry, trace }, seen] of inFile) {
      if (seen.from === seen.to) continue;
      const [line, endLine] = [code.lineAt(seen.from), code.lineAt(seen.to - 1)];
      followed.set(entry.id, {
        location: { path, line, ...(endLine > line && { endLine }) },
        trace: writeTrace(traceOf(code.span(line, endLine), trace.nth)),
        edited: !seen.intact,
      });
    }
    code.forget();
  }
  return followed;
}

/** The id that this finding gets where there is no ledger, as after the merge. A rename or an edit makes it differ. */
export function lastingId(finding: Pick<Finding, 'id' | 'source' | 'rule' | 'location' | 'trace'>): string {
  const trace = readTrace(finding.trace);
  return trace && finding.location ? idFrom(finding, finding.location, trace) : finding.id;
}

function isCredible({ intact, sides, score }: Lead['sightings'][number], { trace }: Lead): boolean {
  return intact ? sides > 0 || (trace.copies === 1 && score > 4) : sides === 2;
}

function idFrom(finding: Pick<Finding, 'source' | 'rule'>, { path }: Location, { text, copy, nth }: Trace): string {
  return findingId(finding.source, lastingRule(finding), path, text, copy, nth);
}

/** A model may file one defect under another rule each time. */
function lastingRule({ source, rule }: Pick<Finding, 'source' | 'rule'>): string {
  return source === 'review' ? '' : rule;
}

function originOf({ source, scope = '' }: Pick<Finding, 'source' | 'scope'>): string {
  return `${source} ${scope}`;
}

function inOrder(a: Unidentified, b: Unidentified): number {
  return (
    compareText(a.location.path, b.location.path) ||
    a.location.line - b.location.line ||
    (a.location.endLine ?? 0) - (b.location.endLine ?? 0) ||
    compareText(a.rule, b.rule) ||
    compareText(a.title, b.title)
  );
}
