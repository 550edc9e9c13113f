import { needsOperating } from '../findings/finding.js';
import type { Entry, Ledger } from './ledger.js';
import { saysFixed, twinsIn } from './threads.js';
import type { Thread } from './threads.js';

/** All that a pull request holds of earlier rounds. */
export interface Memory {
  ledger: Ledger;
  threads: readonly Thread[];
  /** Ids that people with write access have named in `dismiss` commands. */
  dismissals: ReadonlySet<string>;
}

/**
 * The ledger's entries and those that only a thread remembers, since the summary may be lost or a run cut short,
 * with people's dismissals applied. `current` is the round under way, if one is.
 */
export function recollect(memory: Memory, current?: Pick<Ledger, 'head' | 'round'>): Map<string, Entry> {
  const entries = new Map(memory.ledger.entries.map((entry) => [entry.id, entry]));
  for (const thread of memory.threads) {
    const { copy, findingId } = thread;
    if (copy?.entry.id !== findingId) continue;
    const state = saysFixed(thread) ? 'fixed' : 'open';
    const since = copy.head === current?.head ? current.round : 0;
    const known: Entry = entries.get(findingId) ?? { ...copy.entry, state, since, carried: true };
    const described = known.title === undefined ? { ...copy.entry, ...known } : known;
    // An older version kept the steps, but did not mark the entry.
    const isUnmarked = !copy.entry.behind && copy.replay !== undefined && needsOperating(copy.replay);
    const entry: Entry = isUnmarked ? { ...described, behind: true } : described;
    // A run raised it, or raised it again, and did not get to write the ledger.
    const raisedSince = state === 'open' && (!entry.threaded || (!entry.owed && thread.lastReply === 'back'));
    const stale = entry.state === 'fixed' ? raisedSince : entry.state === 'held' && entry.late && raisedSince;
    entries.set(findingId, stale ? { ...entry, state, goneIn: undefined } : entry);
  }
  applyDismissals(entries, memory);
  for (const { findingId } of twinsIn(memory.threads)) {
    if (entries.get(findingId)?.state !== 'dismissed') entries.delete(findingId);
  }
  return entries;
}

export function applyDismissals(entries: Map<string, Entry>, { threads, dismissals }: Memory): void {
  const resolved = threads.filter(({ dismissed }) => dismissed).map(({ findingId }) => findingId);
  for (const id of [...resolved, ...dismissals]) {
    const entry = entries.get(id);
    if (entry && entry.state !== 'dismissed') entries.set(id, { ...entry, state: 'dismissed', owed: true });
  }
}
