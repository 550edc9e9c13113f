import type { SourceName } from '../findings/finding.js';
import { addCosts } from './costs.js';
import type { Entry, Ledger } from './ledger.js';

/** Joins the ledgers of two runs that overlapped. `ours` speaks for the sources that its last run had, `theirs` for the rest. */
export function mergeLedgers(ours: Ledger, theirs: Ledger): Ledger {
  const isOurs = (source: string) => ours.account?.sources.some((own) => own === source) ?? false;
  const merged = <T>(pick: (ledger: Ledger) => Partial<Record<SourceName, T>>) => ({
    ...pick(ours),
    ...Object.fromEntries(Object.entries(pick(theirs)).filter(([source]) => !isOurs(source))),
  });

  const entries = new Map(ours.entries.map((entry) => [entry.id, entry]));
  for (const entry of theirs.entries) {
    const own = entries.get(entry.id);
    const dismissed = [own?.state, entry.state].includes('dismissed');
    const kept: Entry | undefined = isOurs(entry.source) ? (own ?? (dismissed ? entry : undefined)) : entry;
    if (kept) entries.set(entry.id, dismissed ? { ...kept, state: 'dismissed' } : kept);
  }
  return {
    ...ours,
    entries: [...entries.values()],
    marks: merged(({ marks }) => marks),
    sources: merged(({ sources }) => sources),
    forgotten: merged(({ forgotten }) => forgotten),
    costs: addCosts(theirs.costs, ours.costs),
    pause: (theirs.pause?.at ?? '') > (ours.pause?.at ?? '') ? theirs.pause : ours.pause,
    review: isOurs('review') ? ours.review : (theirs.review ?? ours.review),
  };
}
