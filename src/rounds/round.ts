import { shortHash } from '../base/hash.js';
import { anchorFor, isOnChangedLine } from '../diff/placement.js';
import type { Anchor, PullDiff } from '../diff/placement.js';
import { byImportance, onlyInforms } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { routeMatcher } from '../findings/route-pattern.js';
import { tuneFindings } from '../findings/tuning.js';
import type { Settings } from '../settings/settings.js';
import { examinationOf, placesOf } from './examination.js';
import { describe, LEDGER_VERSION, recall } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import { closing, reopening, saysFixed } from './threads.js';
import type { Thread, ThreadUpdate } from './threads.js';

export interface RoundInput {
  ledger: Ledger;
  threads: readonly Thread[];
  report: Report;
  /** Absent if it could not be read. */
  diff: PullDiff | undefined;
  head: string;
  draft: boolean;
  settings: Pick<Settings, 'maxComments' | 'rules' | 'ignore' | 'exclude'>;
}

export interface PlannedComment {
  finding: Finding;
  entry: Entry;
  anchor: Anchor;
}

export interface Round {
  /** The ledger before anything is sent: what the comments and updates will settle is still owed. */
  ledger: Ledger;
  comments: PlannedComment[];
  updates: ThreadUpdate[];
  /** Ids of the findings that this run is the first to raise, or to see come back. */
  raised: string[];
}

/** Decides what a run's findings mean for a pull request, given what earlier runs have said. */
export function planRound(input: RoundInput): Round {
  const { report, head, threads } = input;
  const round = input.ledger.round + Number(input.ledger.head !== head);
  const before = remembered(input, round);
  const examination = examinationOf(report);
  const findings = report.findings.filter((finding) => !onlyInforms(finding)).sort(byImportance);
  const ignored = new Set(report.ignored);
  const threaded = new Set(threads.map(({ findingId }) => findingId));
  const dismissed = new Set(threads.filter((thread) => thread.dismissed).map(({ findingId }) => findingId));

  const entries = new Map<string, Entry>();
  for (const finding of findings) {
    const earlier = before.get(finding.id);
    const places = [...new Set([...placesOf(finding), ...(earlier ? examination.unexamined(earlier) : [])])];
    const history = afterSeeing(finding, earlier, { round, diff: input.diff, threaded: threaded.has(finding.id) });
    entries.set(finding.id, { ...describe(finding), places, ...history });
  }
  const seen = new Set(entries.keys());
  const shunned = shunnedPlaces(input);
  for (const entry of before.values()) {
    if (seen.has(entry.id)) continue;
    const hidden =
      ignored.has(entry.id) ||
      (entry.places?.length && entry.places.every((place) => shunned.has(place))) ||
      tuneFindings([recall(entry)], input.settings).ignored.length > 0;
    const gone = entry.goneIn === undefined && entry.state !== 'fixed' && examination.covers(entry);
    if (hidden) entries.set(entry.id, { ...entry, ignored: true });
    else if (!gone) entries.set(entry.id, { ...entry });
    // The going of what was never raised is no news.
    else if (entry.state !== 'held' || threaded.has(entry.id)) entries.set(entry.id, afterGoing(entry, round));
  }
  for (const entry of entries.values()) if (dismissed.has(entry.id)) entry.state = 'dismissed';

  const comments = chooseComments(findings, entries, input);
  const updates = threads.flatMap((thread) => {
    const entry = entries.get(thread.findingId);
    if (entry?.state === 'fixed' && entry.owed) return closing(thread) ?? [];
    return entry?.state === 'open' && seen.has(entry.id) ? (reopening(thread) ?? []) : [];
  });

  const updated = new Set(updates.map(({ thread }) => thread.findingId));
  for (const entry of entries.values()) {
    const waiting = entry.state === 'open' ? !threaded.has(entry.id) : updated.has(entry.id);
    if (!waiting) entry.owed = undefined;
    entry.threaded = threaded.has(entry.id) || undefined;
  }
  const raised = [...seen].filter((id) => {
    const entry = entries.get(id);
    return entry?.state === 'open' && entry.since === round && before.get(id)?.state !== 'open';
  });
  return {
    ledger: { version: LEDGER_VERSION, round, head, entries: [...entries.values()] },
    comments,
    updates,
    raised,
  };
}

/** Routes that the settings exclude or ignore. What was found there will never be examined again. */
function shunnedPlaces({ report, settings }: RoundInput): Set<string> {
  const patterns = [...settings.exclude, ...settings.ignore.filter((entry) => entry.startsWith('/'))];
  const routes = [...report.coverage.routes.map(({ route }) => route), ...patterns];
  return new Set(routes.filter(routeMatcher(patterns)).map((route) => shortHash(route)));
}

/** The ledger once the comments and updates for these findings have reached the pull request. */
export function settle(ledger: Ledger, delivered: ReadonlySet<string>): Ledger {
  const entries = ledger.entries.map((entry): Entry =>
    delivered.has(entry.id) ? { ...entry, owed: undefined, threaded: true } : entry,
  );
  return { ...ledger, entries };
}

/** The ledger's entries, and those that only a thread remembers: the summary may be lost, or a run cut short. */
function remembered({ ledger, threads, head }: RoundInput, round: number): Map<string, Entry> {
  const entries = new Map(ledger.entries.map((entry) => [entry.id, entry]));
  for (const thread of threads) {
    const { copy, findingId } = thread;
    if (copy?.entry.id !== findingId) continue;
    const state = saysFixed(thread) ? 'fixed' : 'open';
    const known = entries.get(findingId) ?? { ...copy.entry, state, since: copy.head === head ? round : 0 };
    const entry = known.title === undefined ? { ...copy.entry, ...known } : known;
    // A run raised it again, and did not get to write the ledger.
    const raisedSince = state === 'open' && (!entry.threaded || (!entry.owed && thread.lastReply === 'back'));
    entries.set(findingId, entry.state === 'fixed' && raisedSince ? { ...entry, state, goneIn: undefined } : entry);
  }
  return entries;
}

function afterSeeing(
  finding: Finding,
  earlier: Entry | undefined,
  { round, diff, threaded }: { round: number; diff: PullDiff | undefined; threaded: boolean },
): Pick<Entry, 'state' | 'since' | 'owed'> {
  if (earlier?.state === 'dismissed') return { state: 'dismissed', since: earlier.since };
  if (finding.change !== 'existing') {
    if (earlier?.state === 'open') return { state: 'open', since: earlier.since, owed: earlier.owed };
    if (threaded && !earlier) return { state: 'open', since: 0 };
    const blamed = finding.change === 'new' || (diff !== undefined && isOnChangedLine(diff, finding.location));
    const raisedBefore = threaded || earlier?.state === 'fixed';
    if (finding.proof !== 'flaky' && (blamed || raisedBefore)) return { state: 'open', since: round, owed: true };
  }
  return { state: 'held', since: earlier?.state === 'held' ? earlier.since : round };
}

function afterGoing(entry: Entry, round: number): Entry {
  const state = entry.state === 'dismissed' ? 'dismissed' : 'fixed';
  return { ...entry, state, goneIn: round, owed: true, ignored: undefined };
}

/** Picks the round's comments. What is passed over is owed no longer, so it cannot trickle out in later runs. */
function chooseComments(
  findings: readonly Finding[],
  entries: Map<string, Entry>,
  input: RoundInput,
): PlannedComment[] {
  const { diff, threads, head } = input;
  if (input.draft || !diff) return [];
  const threaded = new Set(threads.map(({ findingId }) => findingId));
  const room = input.settings.maxComments - threads.filter(({ copy }) => copy?.head === head).length;
  const comments: PlannedComment[] = [];
  for (const finding of findings) {
    const entry = entries.get(finding.id);
    if (entry?.state !== 'open' || !entry.owed || threaded.has(entry.id) || finding.proof === 'flaky') continue;
    const anchor = anchorFor(diff, finding.location);
    if (anchor && comments.length < room) comments.push({ finding, entry, anchor });
    else entry.owed = undefined;
    threaded.add(entry.id);
  }
  return comments;
}
