import { groupBy } from '../base/group.js';
import { count, listSome } from '../base/text.js';
import type { SourceOutcome } from '../findings/report.js';
import { sharesOf } from '../findings/review.js';
import type { UnitCoverage } from '../findings/review.js';
import { LEFT_TO_ANOTHER } from '../findings/shard.js';
import type { SourceResult } from '../findings/source-result.js';
import { reportStop } from '../model/stop.js';
import type { Halt } from '../model/stop.js';
import type { Lines } from '../rounds/line-marks.js';
import type { Judged } from './criteria/criteria.js';
import { findingsOf } from './findings.js';
import type { Located } from './findings.js';
import type { Progress } from './progress.js';
import type { ReviewSession } from './session.js';
import { marksOfTasks } from './tasks.js';
import type { Task } from './tasks.js';
import type { SkippedFile } from './units/unit.js';

const INTERRUPTED: Halt = { stop: 'cancelled', error: 'The review was stopped.' };

export interface ResultParts {
  progress: Progress;
  judged: Judged;
  skipped: readonly SkippedFile[];
  wasExamined: (lines: Lines) => boolean;
  inWorkspace: (finding: Located) => Located;
}

export function resultOf(
  session: ReviewSession,
  { progress, judged, skipped, wasExamined, inWorkspace }: ResultParts,
): SourceResult {
  const { tasks, priors } = progress;
  const { findings, gone, marks } = findingsOf(session, progress, wasExamined);
  const own = tasks.filter(({ isForeign }) => !isForeign);
  const unreviewed = own.filter(({ state }) => state === 'not-reviewed');
  const unchecked = priors.filter(({ fate }) => fate === 'due');
  const halts = [
    ...[...unreviewed, ...unchecked].map(({ halt }) => halt ?? INTERRUPTED),
    ...(judged.halt ? [judged.halt] : []),
  ];
  // What was carried over is an earlier round's work.
  const examinedAny = unreviewed.length + unchecked.length === 0 || progress.advanced;
  const unreadable = new Set(session.change.files.map(({ unread }) => unread));
  const hasBlindSpots = skipped.some(({ reason }) => unreadable.has(reason));
  const units = tasks.map((task) => coverageOf(task, progress));
  const outcome = {
    ...outcomeOf(halts, examinedAny, unreviewed.length, own.length),
    ...(halts.length === 0 && hasBlindSpots && incomplete(tasks.length)),
  };
  const hasWorked = progress.advanced || gone.length > 0 || judged.criteria.length > 0;

  return {
    source: 'review',
    ...outcome,
    ...(session.context.settings.shard && outcome.status === 'complete' && !hasWorked && { idle: true }),
    findings: findings.map(inWorkspace),
    coverage: {
      routes: [],
      gaps: [
        ...(tasks.length === 0 ? ['The change has no code to review.'] : []),
        ...unitGaps(units),
        ...(unchecked.length > 0 ? [`${count(unchecked.length, 'earlier finding')} could not be checked again.`] : []),
        ...(judged.halt ? [`Acceptance criteria were not judged. ${judged.halt.error}`] : []),
        ...(session.briefing.failure
          ? [`The description and discussion were not read: ${session.briefing.failure}`]
          : []),
        ...skipGaps(skipped),
        ...session.change.gaps,
        ...(session.prover?.gaps ?? []),
      ],
      // No places: having read a file closes nothing. Only a finding that was checked by itself is gone.
      examined: examinedAny ? [{ source: 'review', rules: ['*'], places: [], exhaustive: false, gone }] : [],
    },
    marks: [...new Set([...marks, ...judged.marks, ...marksOfTasks(session, tasks)])],
    review: {
      model: session.model.id,
      units,
      shares: sharesOf(units),
      criteria: judged.criteria,
      criteriaUnread: judged.unread,
    },
  };
}

function outcomeOf(
  halts: readonly Halt[],
  examinedAny: boolean,
  left: number,
  all: number,
): Omit<SourceOutcome, 'source'> {
  const halt = halts.find(({ stop }) => reportStop(stop) === 'provider-error') ?? halts[0];
  if (!halt) return { status: 'complete', stop: 'done' };
  const part = left === all ? 'The change was' : `${left} of ${count(all, 'unit')} ${left === 1 ? 'was' : 'were'}`;
  const what = left > 0 ? `${part} not reviewed.` : 'The review was not finished.';
  return { status: examinedAny ? 'partial' : 'failed', stop: reportStop(halt.stop), error: `${what} ${halt.error}` };
}

function incomplete(units: number): Pick<SourceOutcome, 'status' | 'error'> {
  return {
    status: units > 0 ? 'partial' : 'failed',
    error: 'Some changed files could not be read, and were not reviewed.',
  };
}

function coverageOf(task: Task, progress: Progress): UnitCoverage {
  const { unit, state, halt = INTERRUPTED } = task;
  const unsettled = progress.unsettledIn(task);
  const reason = unsettled > 0 ? `A suspicion was left unchecked. ${halt.error}` : halt.error;
  const { path, symbol, startLine: line, risk } = unit;
  return {
    path,
    symbol,
    line,
    risk,
    state,
    ...(state === 'not-reviewed' && { reason: task.isForeign ? LEFT_TO_ANOTHER : reason }),
  };
}

function unitGaps(units: readonly UnitCoverage[]): string[] {
  const unreviewed = units.filter(({ state, reason }) => state === 'not-reviewed' && reason !== LEFT_TO_ANOTHER);
  return [...groupBy(unreviewed, ({ reason }) => reason)].map(
    ([reason, some]) => `Not reviewed: ${count(some.length, 'unit')} in ${pathsOf(some)}. ${reason}`,
  );
}

function skipGaps(skipped: readonly SkippedFile[]): string[] {
  return [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, some]) => `Skipped (${reason}): ${pathsOf(some)}.`,
  );
}

function pathsOf(items: readonly { path: string }[]): string {
  return listSome([...new Set(items.map(({ path }) => `\`${path}\``))]);
}
