import { anchorFor, rangeFor } from '../diff/placement.js';
import type { Anchor, PullDiff } from '../diff/placement.js';
import { byImportance } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { recall } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import { closing, reopening, shelving } from './threads.js';
import type { Thread, ThreadUpdate } from './threads.js';

export interface PlannedComment {
  finding: Finding;
  entry: Entry;
  anchor: Anchor;
  /** Exactly the finding's lines, if it has a suggestion and GitHub can take one there. */
  range: Anchor | undefined;
}

interface Occasion {
  threads: readonly Thread[];
  diff: PullDiff | undefined;
  head: string;
  draft: boolean;
  settings: { maxComments: number };
}

/**
 * Picks the round's comments among the findings that this run saw or followed to their present place. What is passed
 * over is owed no longer, so it cannot trickle out in later runs.
 */
export function chooseComments(
  entries: Map<string, Entry>,
  seen: ReadonlyMap<string, Finding>,
  followed: ReadonlySet<string>,
  { threads, diff, head, draft, settings }: Occasion,
): PlannedComment[] {
  if (draft || !diff) return [];
  const threaded = new Set(threads.map(({ findingId }) => findingId));
  const posted = new Set(threads.filter(({ copy }) => copy?.head === head).map(({ findingId }) => findingId));
  const due = [...entries.values()]
    .filter(
      ({ id, state, owed }) => state === 'open' && owed && !threaded.has(id) && (seen.has(id) || followed.has(id)),
    )
    .map((entry) => ({ entry, finding: seen.get(entry.id) ?? recall(entry) }))
    .filter(({ finding }) => finding.proof !== 'flaky')
    .sort((a, b) => byImportance(a.finding, b.finding));

  const comments: PlannedComment[] = [];
  for (const { entry, finding } of due) {
    const anchor = anchorFor(diff, finding.location);
    const range = finding.suggestion === undefined ? undefined : rangeFor(diff, finding.location);
    if (anchor && posted.size + comments.length < settings.maxComments)
      comments.push({ finding, entry, anchor, range });
    else entries.set(entry.id, { ...entry, owed: undefined });
  }
  return comments;
}

/** What to send so that each thread agrees with its entry. Entries with nothing to send stop being owed. */
export function chooseUpdates(
  entries: Map<string, Entry>,
  threads: readonly Thread[],
  wasSeen: (id: string) => boolean,
): ThreadUpdate[] {
  const updates = threads.flatMap((thread) => {
    const entry = entries.get(thread.findingId);
    if (entry?.state === 'open') return wasSeen(entry.id) || entry.owed ? (reopening(thread) ?? []) : [];
    if (entry?.state === 'fixed' && entry.owed) return closing(thread) ?? [];
    return entry?.state === 'dismissed' && entry.owed ? (shelving(thread) ?? []) : [];
  });
  const threaded = new Set(threads.map(({ findingId }) => findingId));
  const updated = new Set(updates.map(({ thread }) => thread.findingId));
  for (const [id, entry] of entries) {
    const waiting = updated.has(id) || (entry.state === 'open' && !threaded.has(id));
    entries.set(id, { ...entry, owed: waiting ? entry.owed : undefined, threaded: threaded.has(id) || undefined });
  }
  return updates;
}

/** The ledger once the comments and updates for these findings have reached the pull request. */
export function settle(ledger: Ledger, delivered: ReadonlySet<string>): Ledger {
  const entries = ledger.entries.map((entry): Entry => {
    const message = entry.source === 'review' || entry.replay ? entry.message : undefined;
    return delivered.has(entry.id) ? { ...entry, message, probe: undefined, owed: undefined, threaded: true } : entry;
  });
  return { ...ledger, entries };
}
