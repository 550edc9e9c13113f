import { combineUsage, overallOutcome } from '../../findings/combine.js';
import { byImportance } from '../../findings/finding.js';
import { NO_USAGE, REPORT_VERSION } from '../../findings/report.js';
import type { Report } from '../../findings/report.js';
import { tuneFindings } from '../../findings/tuning.js';
import type { Known } from '../../playtest/outcome.js';
import type { Entry } from '../../rounds/ledger.js';
import type { Settings } from '../../settings/settings.js';
import { isShardNote } from '../shard-plan.js';
import { joinMarks, joinModelLanes, joinReviews, joinVerifyLanes } from './join-accounts.js';
import { joinCoverage } from './join-coverage.js';
import { joinFindings, stillExisting } from './join-findings.js';
import { joinPlaytests } from './join-playtests.js';
import { joinSources } from './join-sources.js';
import { withSharedIds } from './overlapping.js';
import type { Roll } from './roll-call.js';
import { unclaimedWork } from './unclaimed.js';

export interface Joining {
  id: string;
  settings: Settings;
  notes: readonly string[];
  /** What personas said in earlier rounds. */
  known: readonly Known[];
  /** The findings of earlier rounds. */
  entries: readonly Entry[];
}

/** The report that one run would have written. */
export function joinReports(roll: Roll, { id, settings, notes, known, entries }: Joining): Report {
  const { members, shards, problems } = roll;
  const reports = members.map(({ report }) => report);
  const [coverage, review] = [joinCoverage(roll), joinReviews(members)];
  const unclaimed = unclaimedWork(coverage, review);
  const sources = joinSources(roll, unclaimed);
  const outcome = overallOutcome(sources);
  const accounts = withSharedIds(
    reports.map((report) => report.findings),
    new Set(entries.map((entry) => entry.id)),
  );
  const { playtest, findings } = joinPlaytests(
    reports.flatMap((report) => report.playtest ?? []),
    joinFindings(accounts),
    known,
  );
  // `max-routes` ends every round at the same page, so it leaves nothing out that an earlier one saw.
  const isWhole = outcome.status === 'complete' || outcome.stop === 'routes';
  const tuned = tuneFindings(isWhole ? findings : stillExisting(findings, entries), settings);
  // One shard hides a defect whose routes are all in `ignore`, and another may have seen it elsewhere.
  const hidden = reports.flatMap(({ ignored }) => ignored).filter((one) => !findings.some((kept) => kept.id === one));
  const lanes = joinVerifyLanes(members);
  const starts = reports.map(({ run }) => Date.parse(run.startedAt));
  const ownNotes = members.flatMap(({ report, shard }) => report.notes.filter((note) => !isShardNote(note, shard)));
  return {
    version: REPORT_VERSION,
    ...outcome,
    run: {
      ...members[0].report.run,
      id,
      startedAt: new Date(Math.min(...starts)).toISOString(),
      // They run side by side, but a second attempt may come days later.
      seconds: Math.max(...reports.map(({ run }) => run.seconds)),
    },
    shards,
    sources,
    findings: tuned.findings.sort(byImportance),
    ignored: [...new Set([...hidden, ...tuned.ignored])],
    coverage: unclaimed.review ? { ...coverage, gaps: [...coverage.gaps, unclaimed.review] } : coverage,
    marks: joinMarks(members),
    review,
    lanes: joinModelLanes(members, problems.length === 0),
    playtest,
    verify: lanes.length > 0 ? { lanes } : undefined,
    notes: [...new Set([...notes, ...ownNotes, `Merged from ${members.length} of ${shards.length} shards.`])],
    usage: reports.map(({ usage }) => usage).reduce(combineUsage, NO_USAGE),
  };
}
