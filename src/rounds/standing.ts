import { byImportance } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { isStanding, recall } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import type { Thread } from './threads.js';

/** A ledger entry with what this run knows about it. */
export interface Item {
  entry: Entry;
  finding: Finding;
  /** From an earlier round: this run did not see it. */
  carried: boolean;
  threadUrl: string | undefined;
}

/** Where a pull request stands after a round. Each list has the most important first. */
export interface Standing {
  fresh: Item[];
  stillOpen: Item[];
  /** In this round. */
  fixed: Item[];
  held: Item[];
  /** Those that are still there. */
  dismissed: Item[];
}

export function standingOf({ entries, round }: Ledger, report: Report, threads: readonly Thread[]): Standing {
  const seen = new Map(report.findings.map((finding) => [finding.id, finding]));
  const urls = new Map(threads.toReversed().map(({ findingId, opening }) => [findingId, opening.url]));
  const items = entries
    .map((entry) => ({
      entry,
      finding: seen.get(entry.id) ?? recall(entry),
      carried: !seen.has(entry.id),
      threadUrl: urls.get(entry.id),
    }))
    .sort((a, b) => byImportance(a.finding, b.finding));
  const open = items.filter(({ entry }) => isStanding(entry) && entry.state === 'open');
  return {
    fresh: open.filter(({ entry }) => entry.since === round),
    stillOpen: open.filter(({ entry }) => entry.since !== round),
    fixed: items.filter(({ entry }) => entry.goneIn === round && !entry.ignored),
    held: items.filter(({ entry }) => isStanding(entry) && entry.state === 'held'),
    dismissed: items.filter(({ entry }) => entry.state === 'dismissed' && entry.goneIn === undefined && !entry.ignored),
  };
}

/** Every finding that is neither fixed nor dismissed, which is what the gate and code scanning see. */
export function unsettled({ fresh, stillOpen, held }: Standing): Item[] {
  return [...fresh, ...stillOpen, ...held];
}
