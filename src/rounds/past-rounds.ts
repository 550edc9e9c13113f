import type { Entry, Ledger } from './ledger.js';

export type RoundFinding = Pick<Entry, 'id' | 'rule' | 'severity' | 'title' | 'state'>;

export interface PastRound {
  number: number;
  /** Each finding's `state` is today's. */
  opened: RoundFinding[];
  closed: RoundFinding[];
}

/** What the run page tells of a pull request. */
export interface Past {
  /** Oldest first. */
  rounds: readonly PastRound[];
  /** Ids. A finding that was rebuilt from its thread is in no round, so the rounds cannot tell. */
  dismissed: readonly string[];
}

export const NO_PAST: Past = { rounds: [], dismissed: [] };

export function pastOf(ledger: Ledger): Past {
  const dismissed = ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id);
  return { rounds: pastRounds(ledger), dismissed };
}

/** What each round opened and closed. A finding that came back stands only in the round of its return. */
function pastRounds({ round, entries }: Ledger): PastRound[] {
  const listed = (isIn: (entry: Entry) => boolean) =>
    entries.filter(isIn).map(({ id, rule, severity, title, state }) => ({ id, rule, severity, title, state }));
  const numbers = new Set([round, ...entries.flatMap(({ since, goneIn }) => [since, goneIn ?? 0])]);
  return [...numbers]
    .filter((number) => number > 0)
    .sort((a, b) => a - b)
    .map((number) => ({
      number,
      opened: listed(({ since }) => since === number),
      closed: listed(({ state, goneIn }) => state === 'fixed' && goneIn === number),
    }));
}
