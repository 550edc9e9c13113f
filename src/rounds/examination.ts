import { shortHash } from '../base/hash.js';
import { wouldShow } from '../findings/coverage.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import type { Entry } from './ledger.js';

type Subject = Pick<Entry, 'source' | 'rule' | 'scope' | 'places' | 'location' | 'behind'>;

/** What a run's coverage says about findings from earlier rounds. */
export interface Examination {
  /** Of the places where it was seen, those that this run did not examine for its rule. */
  unexamined(entry: Subject): string[];
  /** Whether this run would have reported it, had it still been there. */
  covers(entry: Subject): boolean;
  /** Whether its source checked this very finding, and found it gone. */
  saysGone(entry: Subject & Pick<Entry, 'id'>): boolean;
}

export function placesOf({ routes }: Finding): string[] {
  return routes.map((route) => shortHash(route));
}

export function examinationOf({ coverage, sources }: Report): Examination {
  const ran = new Set(sources.filter(({ status }) => status !== 'failed').map(({ source }) => source));
  const listedRoutes = new Set(coverage.routes.map(({ route }) => shortHash(route)));
  const skipped = coverage.routes.some(({ state }) => state === 'skipped');
  const statements = coverage.examined
    .filter(({ source }) => ran.has(source))
    .map((examined) => ({
      ...examined,
      places: new Set(examined.places.map((place) => shortHash(place))),
      gone: new Set(examined.gone),
    }));

  function about({ source, scope, rule, behind }: Subject) {
    const all = statements.filter((examined) => examined.source === source && examined.scope === scope);
    const forRule = all.filter((examined) => wouldShow(examined, rule, behind === true));
    const exhaustive = forRule.length > 0 && all.some((examined) => examined.exhaustive);
    const isListed = (place: string) => listedRoutes.has(place) || all.some(({ places }) => places.has(place));
    const isCleared = (place: string) =>
      forRule.some(({ places }) => places.has(place)) || (exhaustive && !isListed(place));
    return { all, exhaustive, isCleared };
  }

  return {
    unexamined(entry) {
      const { isCleared } = about(entry);
      return (entry.places ?? []).filter((place) => !isCleared(place));
    },
    saysGone: (entry) => statements.some(({ source, gone }) => source === entry.source && gone.has(entry.id)),
    covers(entry) {
      const { all, exhaustive, isCleared } = about(entry);
      if (entry.places?.length) return entry.places.every(isCleared);
      if (entry.location) return isCleared(shortHash(entry.location.path));
      // Nobody knows where it was, so only a look at everything will do.
      return exhaustive && !skipped && all.every(({ places }) => [...places].every(isCleared));
    },
  };
}
