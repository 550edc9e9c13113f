import { SetupError } from '../../base/setup-error.js';
import { combineOutcomes, overallOutcome } from '../../findings/combine.js';
import { byImportance, SOURCES } from '../../findings/finding.js';
import { REPORT_VERSION } from '../../findings/report.js';
import type { Report, SourceOutcome } from '../../findings/report.js';
import { tuneFindings } from '../../findings/tuning.js';
import type { Known } from '../../playtest/outcome.js';
import type { Settings } from '../../settings/settings.js';
import { isShardNote } from '../share.js';
import { joinMarks, joinModelLanes, joinReviews, joinUsage, joinVerifyLanes } from './join-accounts.js';
import { joinCoverage } from './join-coverage.js';
import { joinFindings } from './join-findings.js';
import { joinPlaytests } from './join-playtests.js';
import type { Roll } from './roll-call.js';

export interface Joining {
  id: string;
  settings: Settings;
  notes: readonly string[];
  /** What personas said in earlier rounds. */
  known: readonly Known[];
}

/** The report that one run would have written. */
export function joinReports(roll: Roll, { id, settings, notes, known }: Joining): Report {
  const { members, shards, problems } = roll;
  const reports = members.map(({ report }) => report);
  const { playtest, findings } = joinPlaytests(
    reports.flatMap((report) => report.playtest ?? []),
    joinFindings(reports.flatMap((report) => report.findings)),
    known,
  );
  const tuned = tuneFindings(findings, settings);
  // One shard hides a defect whose routes are all in `ignore`, and another may have seen it elsewhere.
  const hidden = reports.flatMap(({ ignored }) => ignored).filter((one) => !findings.some((kept) => kept.id === one));
  const sources = sourcesOf(roll);
  const lanes = joinVerifyLanes(members);
  const starts = reports.map(({ run }) => Date.parse(run.startedAt));
  const ownNotes = members.flatMap(({ report, shard }) => report.notes.filter((note) => !isShardNote(note, shard)));
  return {
    version: REPORT_VERSION,
    ...overallOutcome(sources),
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
    coverage: joinCoverage(roll),
    marks: joinMarks(members),
    review: joinReviews(members),
    lanes: joinModelLanes(members, problems.length === 0),
    playtest,
    verify: lanes.length > 0 ? { lanes } : undefined,
    notes: [...new Set([...notes, ...ownNotes, `Merged from ${members.length} of ${shards.length} shards.`])],
    usage: joinUsage(reports.map(({ usage }) => usage)),
  };
}

function sourcesOf({ members, problems }: Roll): SourceOutcome[] {
  // Code scanning takes a stop at `max-routes` for a whole run, so it must not hide another shard's stop.
  const outcomes = members
    .flatMap(({ report }) => report.sources)
    .sort((a, b) => Number(a.stop === 'routes') - Number(b.stop === 'routes'));
  const sources = combineOutcomes(outcomes).sort((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
  if (sources.length === 0) {
    throw new SetupError(['Nothing was examined: no shard that had work is here.', ...problems].join('\n'));
  }
  if (problems.length === 0) return sources;
  const teller = sources.find(({ status }) => status !== 'failed');
  // Any source may have had work in the shard that is absent.
  return sources.map((outcome) => {
    if (outcome.status === 'failed') return outcome;
    const said = problems.join(' ');
    const more = outcome.error && !said.includes(outcome.error) ? ` ${outcome.error}` : '';
    const stop = outcome.stop === 'routes' ? 'done' : outcome.stop;
    return { ...outcome, status: 'partial', stop, error: outcome === teller ? `${said}${more}` : outcome.error };
  });
}
