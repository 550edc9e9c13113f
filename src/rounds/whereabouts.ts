import { groupBy } from '../base/group.js';
import type { Location } from '../findings/finding.js';
import { Code } from './code.js';
import type { Entry } from './ledger.js';
import { sightingsIn } from './sightings.js';
import type { Sighting } from './sightings.js';
import { NEAR, readTrace } from './trace.js';
import type { Trace } from './trace.js';

/** A stretch of code that stands in more files than this says nothing about any of them. */
const COMMONPLACE = 40;
const MOST_OTHER_FILES = 4;

/** Today's text of files, by repository path. */
export type Files = ReadonlyMap<string, string>;

/** An earlier finding, and where its code may be now: likeliest first. */
export interface Lead {
  entry: Entry;
  was: Location;
  trace: Trace;
  sightings: (Sighting & { path: string })[];
}

/** A file in which to look for a lead. */
interface Visit {
  lead: Lead;
  path: string;
  /** Hashes of the code next to the finding that now stand in this file, and in no other. */
  ownContext?: number[];
}

/** Reads each file once, and only when it is asked for. A missing file is empty. */
export function codeReader(files: Files): (path: string) => Code {
  const read = new Map<string, Code>();
  return (path) => {
    const code = read.get(path) ?? new Code(files.get(path) ?? '');
    read.set(path, code);
    return code;
  };
}

/** Looks for each entry's code in its own file, and failing that in the files that resemble it. */
export function leadsFor(entries: readonly Entry[], files: Files, codeOf: (path: string) => Code): Lead[] {
  const leads = entries.flatMap((entry): Lead[] => {
    const trace = readTrace(entry.trace);
    return trace && entry.location ? [{ entry, was: entry.location, trace, sightings: [] }] : [];
  });

  function search(visits: readonly Visit[]): void {
    for (const [path, group] of groupBy(visits, (visit) => visit.path)) {
      const code = codeOf(path);
      for (const visit of group) {
        const { lead } = visit;
        const found = sightingsIn(code, lead.trace, lead.was.line).map((sighting) => ({ ...sighting, path }));
        lead.sightings.push(...(path === lead.was.path ? found : abroad(found, visit, files, code)));
      }
      code.forget();
    }
  }

  search(leads.filter(({ was }) => files.has(was.path)).map((lead) => ({ lead, path: lead.was.path })));
  const lost = leads.filter((lead) => !isAnchored(lead));
  if (lost.length > 0) search(likelyFiles(lost, files, codeOf));
  for (const { sightings } of lost) sightings.sort((a, b) => b.score - a.score);
  return leads;
}

/** Its text was found with enough of its surroundings to rule out a look-alike. */
export function isAnchored({ sightings: [best], trace }: Lead): boolean {
  return best !== undefined && best.intact && best.sides >= (trace.copies > 1 ? 2 : 1);
}

/** In another file it takes more to be the same code: the file was renamed, or the code moved with its surroundings. */
function abroad(
  found: Lead['sightings'],
  { lead, ownContext = [] }: Visit,
  files: Files,
  code: Code,
): Lead['sightings'] {
  const { was, trace } = lead;
  const gone = !files.has(was.path);
  // A stretch that an end of the file cuts short, such as a last brace, says too little.
  const isOwnContext = (start: number) =>
    start >= 0 && start + NEAR <= code.size && ownContext.includes(code.hash(start, start + NEAR));
  const landmarks = trace.landmarks.filter((hash) => code.find(NEAR, hash).length > 0).length;
  return found
    .filter(({ intact, sides, path, from, to }) => {
      const renamed = gone && (landmarks > 0 || nameOf(path) === nameOf(was.path));
      const moved = isOwnContext(from - NEAR) || isOwnContext(to);
      return renamed || moved || (intact && sides > 0) || (gone && sides === 2);
    })
    .map((sighting) => {
      const likeness = (landmarks + Number(nameOf(sighting.path) === nameOf(was.path))) / 4;
      return { ...sighting, score: sighting.score - 1 + likeness };
    });
}

function likelyFiles(leads: readonly Lead[], files: Files, codeOf: (path: string) => Code): Visit[] {
  const nextTo = ({ trace }: Lead) => [...trace.before.slice(0, 1), ...trace.after.slice(0, 1)];
  const cluesOf = (lead: Lead) => [...nextTo(lead), ...lead.trace.landmarks];
  const holders = new Map(leads.flatMap(cluesOf).map((hash) => [hash, new Set<string>()]));
  const paths = [...files.keys()].sort();
  for (const path of paths) {
    const code = codeOf(path);
    for (let from = 1 - NEAR; from < code.size; from++) holders.get(code.hash(from, from + NEAR))?.add(path);
  }
  const named = groupBy(paths, nameOf);
  return leads.flatMap((lead) => {
    const votes = [...cluesOf(lead).map((hash) => holders.get(hash)), new Set(named.get(nameOf(lead.was.path)))]
      .flatMap((holding) => (holding && holding.size <= COMMONPLACE ? [...holding] : []))
      .filter((path) => path !== lead.was.path);
    const unique = nextTo(lead).filter((hash) => holders.get(hash)?.size === 1);
    return [...groupBy(votes, (path) => path)]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST_OTHER_FILES)
      .map(([path]) => ({ lead, path, ownContext: unique.filter((hash) => holders.get(hash)?.has(path)) }));
  });
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
