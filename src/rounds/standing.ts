import { byImportance } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { isStanding, recall } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import type { Thread } from './threads.js';

/** A ledger entry with what this run knows about it. */
export interface Item {
  entry: Entry;
  finding: Finding;
  threadUrl: string | undefined;
}

/** Where a pull request stands after a round. Each list has the most important first. */
export interface Standing {
  fresh: Item[];
  stillOpen: Item[];
  /** In this round. */
  fixed: Item[];
  /** Not tied to this pull request, or not certain. */
  held: Item[];
  /** Held back because an earlier round passed their lines. */
  late: Item[];
  /** Those that are still there. */
  dismissed: Item[];
}

export function standingOf(ledger: Ledger, findings: readonly Finding[], threads: readonly Thread[]): Standing {
  const { entries, round } = ledger;
  const seen = new Map(findings.map((finding) => [finding.id, finding]));
  const urls = new Map(threads.toReversed().map(({ findingId, opening }) => [findingId, opening.url]));
  const items = entries
    .map((entry) => ({
      entry,
      finding: (entry.carried ? undefined : seen.get(entry.id)) ?? recall(entry),
      threadUrl: urls.get(entry.id),
    }))
    .sort((a, b) => byImportance(a.finding, b.finding));
  const inState = (state: Entry['state']) => items.filter(({ entry }) => isStanding(entry) && entry.state === state);
  const isFresh = ({ entry }: Item) => entry.since === round && round > 0;
  return {
    fresh: inState('open').filter(isFresh),
    stillOpen: inState('open').filter((item) => !isFresh(item)),
    fixed: items.filter(({ entry }) => entry.goneIn === round && !entry.ignored),
    held: inState('held').filter(({ entry }) => !entry.late),
    late: inState('held').filter(({ entry }) => entry.late),
    dismissed: items.filter(({ entry }) => entry.state === 'dismissed' && entry.goneIn === undefined && !entry.ignored),
  };
}

/** What the gate and code scanning see. A late finding is not among them, or the rounds would never end. */
export function unsettled({ fresh, stillOpen, held }: Standing): Item[] {
  return [...fresh, ...stillOpen, ...held];
}
