import type { Entry, Ledger } from './ledger.js';

export type RoundFinding = Pick<Entry, 'id' | 'rule' | 'severity' | 'title' | 'state'>;

export interface PastRound {
  number: number;
  /** Each finding's `state` is today's. */
  opened: RoundFinding[];
  closed: RoundFinding[];
}

/** What each round opened and closed, oldest first. A finding that came back stands only in the round of its return. */
export function pastRounds({ round, entries }: Ledger): PastRound[] {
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
