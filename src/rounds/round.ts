import { shortHash } from '../base/hash.js';
import { isOnChangedLine } from '../diff/placement.js';
import type { PullDiff } from '../diff/placement.js';
import { byImportance, isAtLeast, isOpinion, onlyInforms } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { routeMatcher } from '../findings/route-pattern.js';
import { tuneFindings } from '../findings/tuning.js';
import type { Settings } from '../settings/settings.js';
import { addCosts, costOf } from './costs.js';
import { examinationOf, placesOf } from './examination.js';
import { entryOf, isStanding, recall } from './ledger.js';
import type { Entry, Ledger } from './ledger.js';
import { applyDismissals, recollect } from './memory.js';
import type { Memory } from './memory.js';
import { chooseComments, chooseUpdates } from './outbox.js';
import type { PlannedComment } from './outbox.js';
import type { ThreadUpdate } from './threads.js';
import { isSameText } from './trace.js';

/** The summary has no room to explain more findings than this. */
const MOST_EXPLAINED = 30;

export interface RoundInput extends Memory {
  report: Report;
  /** Absent if it could not be read. */
  diff: PullDiff | undefined;
  head: string;
  draft: boolean;
  settings: Pick<Settings, 'maxComments' | 'rules' | 'ignore' | 'exclude' | 'full' | 'holdLate'>;
}

export interface Round {
  /** The ledger before anything is sent: what the comments and updates will settle is still owed. */
  ledger: Ledger;
  comments: PlannedComment[];
  updates: ThreadUpdate[];
  /** Ids of the findings that this run is the first to raise, or to see come back. */
  raised: string[];
  /** Imported results that lie outside the changed files. The ledger knows nothing of them. */
  outside: Finding[];
}

/** Decides what a run's findings mean for a pull request, given what earlier runs have said. */
export function planRound(input: RoundInput): Round {
  const { report, head, threads, diff } = input;
  const round = input.ledger.round + Number(input.ledger.head !== head);
  const before = recollect(input, { head, round });
  const examination = examinationOf(report);
  const threaded = new Set(threads.map(({ findingId }) => findingId));
  const isOutside = ({ id, source, location }: Finding) =>
    source === 'sarif' &&
    !diff?.anchors.has(location?.path ?? '') &&
    !['open', 'dismissed'].includes(before.get(id)?.state ?? '');
  const findings = report.findings.filter((finding) => !onlyInforms(finding)).sort(byImportance);
  const seen = new Map(findings.filter((one) => !one.carried && !isOutside(one)).map((one) => [one.id, one]));
  const followed = new Map(findings.filter(({ carried }) => carried).map((finding) => [finding.id, finding]));

  const entries = new Map<string, Entry>();
  for (const finding of seen.values()) {
    const earlier = before.get(finding.id);
    const places = [...new Set([...placesOf(finding), ...(earlier ? examination.unexamined(earlier) : [])])];
    // On the pages where this run did not see it, it may still lie behind a control.
    const kept = earlier?.behind && places.length > new Set(finding.routes).size && { behind: earlier.behind };
    const history = afterSeeing(finding, earlier, { ...input, round, threaded: threaded.has(finding.id) });
    entries.set(finding.id, {
      ...entryOf(finding),
      ...kept,
      places: places.length > 0 ? places : undefined,
      ...history,
    });
  }
  const isHidden = hiding(input);
  for (const earlier of before.values()) {
    if (seen.has(earlier.id)) continue;
    const { location, trace } = followed.get(earlier.id) ?? earlier;
    const entry: Entry = { ...earlier, location, trace: trace ?? earlier.trace, carried: true };
    const found = examination.saysGone(entry) || (!followed.has(entry.id) && examination.covers(entry));
    const gone = found && entry.goneIn === undefined && entry.state !== 'fixed';
    if (isHidden(entry)) entries.set(entry.id, { ...entry, ignored: true });
    else if (!gone) entries.set(entry.id, followed.has(entry.id) ? { ...entry, ignored: undefined } : entry);
    else if (threaded.has(entry.id) || isNews(entry)) entries.set(entry.id, afterGoing(entry, round));
  }
  applyDismissals(entries, input);

  const comments = chooseComments(entries, seen, new Set(followed.keys()), input);
  const updates = chooseUpdates(entries, threads, (id) => seen.has(id));
  const raised = [...seen.keys()].filter((id) => {
    const entry = entries.get(id);
    return entry?.state === 'open' && entry.since === round && before.get(id)?.state !== 'open';
  });
  const ledger = { ...input.ledger, ...bookkeeping(input), round, head, entries: withFewMessages(entries) };
  return { ledger, comments, updates, raised, outside: findings.filter(isOutside) };
}

function afterSeeing(
  finding: Finding,
  earlier: Entry | undefined,
  { round, diff, ledger, threaded, settings }: RoundInput & { round: number; threaded: boolean },
): Pick<Entry, 'state' | 'since' | 'owed' | 'late'> {
  if (earlier?.state === 'dismissed') return { state: 'dismissed', since: earlier.since, owed: earlier.owed };
  const held = { state: 'held', since: earlier?.state === 'held' ? earlier.since : round } as const;
  if (finding.change === 'existing') return held;
  if (earlier?.state === 'open') return { state: 'open', since: earlier.since, owed: earlier.owed, late: earlier.late };
  if (threaded && !earlier) return { state: 'open', since: 0 };
  if (finding.proof === 'flaky' || isOpinion(finding) || finding.mayRepeat) return held;
  if (threaded || earlier?.state === 'fixed') return { state: 'open', since: round, owed: true };
  // A failing lane fails the check, so it is the author's to answer for wherever its test lies.
  const isBlamed = finding.change === 'new' || finding.source === 'verify';
  if (!isBlamed && !(diff && isOnChangedLine(diff, finding.location))) return held;

  // Marks can be lost, so what was held back stays so for as long as its own text is the same.
  const late = earlier ? earlier.late && (finding.late || isSameText(earlier.trace, finding.trace)) : finding.late;
  const askedFor = !settings.holdLate || (settings.full && finding.source === 'review');
  if (late && finding.severity !== 'high' && !askedFor) return { ...held, late: true };
  const forgotten = ledger.forgotten[finding.source];
  if (!earlier && forgotten && isAtLeast(forgotten, finding.severity)) return { state: 'open', since: 0 };
  return { state: 'open', since: round, owed: true, late: late || undefined };
}

function afterGoing(entry: Entry, round: number): Entry {
  const gone = { ...entry, goneIn: round, ignored: undefined, late: undefined };
  return entry.state === 'dismissed' ? gone : { ...gone, state: 'fixed', owed: true };
}

/** Not the going of what was never raised, nor of an import with no trace, which may be here under another id. */
function isNews({ state, source, trace, title }: Entry): boolean {
  return state === 'dismissed' || (state === 'open' && !(source === 'sarif' && !trace && title === undefined));
}

/** Whether the settings hide an entry, or exclude every route where it was seen, so that nothing will look again. */
export function hiding({ report, settings }: Pick<RoundInput, 'report' | 'settings'>): (entry: Entry) => boolean {
  const patterns = [...settings.exclude, ...settings.ignore.filter((entry) => entry.startsWith('/'))];
  const routes = [...report.coverage.routes.map(({ route }) => route), ...patterns];
  const shunned = new Set(routes.filter(routeMatcher(patterns)).map((route) => shortHash(route)));
  const ignored = new Set(report.ignored);
  return (entry) =>
    ignored.has(entry.id) ||
    (entry.places !== undefined && entry.places.every((place) => shunned.has(place))) ||
    tuneFindings([recall(entry)], settings).ignored.length > 0;
}

/** A source that did not run keeps what it had. So does any source when there is no diff to place its findings in. */
function bookkeeping({ ledger, report, diff, head }: RoundInput) {
  const complete = new Set<string>(report.sources.filter((one) => one.status === 'complete').map((one) => one.source));
  const ran = Object.fromEntries(report.sources.map(({ source, status }) => [source, { head, status }]));
  return {
    marks: { ...ledger.marks, ...(diff && report.marks) },
    sources: { ...ledger.sources, ...ran },
    forgotten: Object.fromEntries(
      Object.entries(ledger.forgotten).filter(([source]) => !diff || !complete.has(source)),
    ),
    costs: addCosts(ledger.costs, costOf(report, head)),
  };
}

/** A model does not say a thing twice, so its messages and steps are all kept. */
function withFewMessages(entries: ReadonlyMap<string, Entry>): Entry[] {
  let room = MOST_EXPLAINED;
  return [...entries.values()].map((entry) => {
    const isModels = entry.source === 'review' || entry.replay !== undefined;
    const explained = isModels || (entry.state === 'open' && !entry.threaded && room-- > 0);
    return explained && isStanding(entry)
      ? entry
      : { ...entry, message: undefined, replay: undefined, probe: undefined };
  });
}
