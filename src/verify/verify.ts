import { resolve } from 'node:path';
import { messageOf, SetupError } from '../base/setup-error.js';
import { count, listSome } from '../base/text.js';
import type { SourceResult } from '../findings/source-result.js';
import { describeTests } from '../findings/verification.js';
import { REPORTS_LANE } from '../settings/verify-lanes.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { SourceContext } from '../source/context.js';
import { findingsOf, goneFrom, MOST_FINDINGS } from './findings.js';
import { readKnown } from './known.js';
import { LaneRun } from './lane-run.js';
import { BaseCheckout } from './on-base.js';
import { findReports } from './reports/find.js';
import { readReports } from './reports/read.js';
import { runLanes } from './run-lanes.js';
import { TestSources } from './test-source.js';

/** A `LaneRun` for each lane. Throws for a `known` file that cannot be read, unless a pull request may have emptied and removed it. */
export function prepareLanes(lanes: readonly VerifyLane[], root: string, isPull: boolean): Map<VerifyLane, LaneRun> {
  const prepare = (lane: VerifyLane) => {
    try {
      return new LaneRun(lane.name, readKnown(lane, root));
    } catch (error) {
      if (!isPull) throw error;
      const run = new LaneRun(lane.name);
      run.remarks.push(messageOf(error));
      return run;
    }
  };
  return new Map(lanes.map((lane) => [lane, prepare(lane)]));
}

/** Runs the lanes, after `setUp`, and reads the reports that the settings name. */
export async function verify(context: SourceContext, setUp: () => Promise<void>): Promise<SourceResult> {
  const { settings, workspace, pull } = context;
  const runs = prepareLanes(settings.verify, workspace, pull !== undefined);
  const sources = await TestSources.open(workspace);
  const all = [...runs].map(([{ workingDirectory }, run]) => ({ run, folder: workingDirectory }));
  let error: string | undefined;
  const result = () => resultOf(all, sources, context, error);
  context.keepPartial(result);

  const base = new BaseCheckout(context);
  try {
    if (runs.size > 0) await setUp();
    await runLanes(runs, { folder: workspace }, context, { compare: (lane, run) => base.compare(lane, run) });
  } finally {
    await base.close();
  }
  if (settings.reports.length > 0) {
    const run = await readGiven(context);
    if (typeof run === 'string') error = run;
    else all.push({ run, folder: '.' });
  }
  if (all.length === 0) throw new SetupError(error);
  return result();
}

/** The `reports` setting's files, as they are, or why nothing could be read from them. */
async function readGiven(context: SourceContext): Promise<LaneRun | string> {
  const { settings, workspace, clock, signal } = context;
  const reports = [...(await findReports(workspace, settings.reports)).keys()];
  if (reports.length === 0) return noReports(context);
  const began = clock.now();
  const evidence = await readReports(workspace, reports, signal);
  if (describeTests(evidence.tests) === '' && !signal.aborted) return evidence.problems.slice(0, 3).join(' ');
  const run = new LaneRun(REPORTS_LANE);
  run.hasOnlyReports = true;
  run.attempts.push({ ending: 'succeeded', description: 'was read', evidence, reports, began, ended: clock.now() });
  return run;
}

function noReports({ settings, workspace }: SourceContext): string {
  const patterns = listSome(settings.reports.map((pattern) => `"${pattern}"`));
  return `No file in ${resolve(workspace)} matches ${patterns}. Write the reports in an earlier step, or correct "reports".`;
}

function resultOf(
  all: readonly { run: LaneRun; folder: string }[],
  sources: TestSources,
  { earlier, signal }: SourceContext,
  error: string | undefined,
): SourceResult {
  const parts = all.map(({ run, folder }) => {
    const findings = findingsOf(run, (test) => sources.locate(test, folder));
    const gone = goneFrom(run, earlier.entries, findings);
    return { findings, gone, record: run.record, excess: run.failures.length - MOST_FINDINGS };
  });
  const lanes = parts.map(({ record }) => record);
  const doubts = all.flatMap(({ run }) => doubtAbout(run) ?? []);
  const unlisted = parts.flatMap(({ record: { name, state }, excess }) => [
    ...(state === 'skipped' ? [`Lane \`${name}\` was skipped.`] : []),
    ...(excess > 0 ? [`Lane \`${name}\` has ${count(excess, 'more failure')}, which only its reports list.`] : []),
  ]);
  const trouble = error ?? doubts[0];
  const isCut = signal.aborted && lanes.some(({ state }) => state === 'interrupted');
  const hasRun = all.some(({ run }) => run.attempts.length > 0);
  return {
    source: 'verify',
    status: isCut || trouble ? 'partial' : 'complete',
    stop: isCut ? 'cancelled' : 'done',
    error: isCut ? undefined : trouble,
    findings: parts.flatMap(({ findings }) => findings),
    coverage: {
      routes: [],
      gaps: [...doubts, ...unlisted],
      // No places: only a test that passed, or a lane that did, closes a finding.
      examined: hasRun
        ? [{ source: 'verify', rules: ['*'], places: [], exhaustive: false, gone: parts.flatMap(({ gone }) => gone) }]
        : [],
    },
    verify: { lanes },
  };
}

/** Why a lane that does not fail may yet have failing tests. A command behind a pipe exits with 0 although its runner crashed. */
function doubtAbout({ name, state, deciding, mayHideFailures }: LaneRun): string | undefined {
  const [problem] = state === 'fail' ? [] : (deciding?.evidence?.problems ?? []);
  if (problem) return `The tests of lane \`${name}\` could not all be counted. ${problem}`;
  return mayHideFailures
    ? `The tests of lane \`${name}\` end at an old failure. If its runner stops there, new failures may be hidden.`
    : undefined;
}
