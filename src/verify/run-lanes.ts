import { join } from 'node:path';
import { laneLine } from '../report/verify-words.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import { within } from '../system/paths.js';
import { attemptLane, isConclusive } from './attempt.js';
import type { LaneContext, Place } from './attempt.js';
import type { LaneRun } from './lane-run.js';
import { laneLimit, sideBySide } from './schedule.js';
import { suspectsOf, TrackedFiles } from './tracked-files.js';

export interface LaneOptions {
  /** Tells these logs from those of the same lanes elsewhere. */
  occasion?: string;
  /** Called for a lane that still fails, and whose reports are complete. */
  compare?(lane: VerifyLane, run: LaneRun): Promise<void>;
}

/** Runs the `first` lanes and then the others, and records in each one's `LaneRun` what happens. */
export async function runLanes(
  runs: ReadonlyMap<VerifyLane, LaneRun>,
  place: Place,
  context: LaneContext,
  options: LaneOptions = {},
): Promise<void> {
  const { settings, signal, clock, log } = context;
  const tracked = new TrackedFiles(place.folder, clock);
  await tracked.look();

  async function attempt(lane: VerifyLane): Promise<void> {
    const run = runs.get(lane);
    if (!run || signal.aborted) return;
    const nth = run.attempts.length + 1;
    if (!options.occasion)
      log.info(nth > 1 ? `Running ${lane.name} again, alone` : `Running ${lane.name}: ${lane.run}`);
    const occasion = [options.occasion, nth > 1 && nth].filter(Boolean).join('.');
    run.attempts.push(await attemptLane(lane, place, context, occasion || undefined));
    await tracked.look();
  }

  function blameChanges(): void {
    const all = [...runs.values()];
    const attempts = all.flatMap((run) => run.attempts);
    const reports = new Set(attempts.flatMap((each) => each.reports));
    for (const change of tracked.changes.splice(0)) {
      const file = join(place.folder, change.path);
      if (reports.has(file) || within(settings.out, file) !== undefined) continue;
      const suspects = suspectsOf(change, attempts);
      const blamed = all.filter((run) => run.attempts.some((each) => suspects.includes(each)));
      for (const run of blamed) {
        run.changed.set(
          change.path,
          blamed.flatMap((other) => (other === run ? [] : other.name)),
        );
      }
    }
  }

  async function settle(lane: VerifyLane, run: LaneRun): Promise<void> {
    while (run.state === 'fail' && run.attempts.length <= lane.retries && !signal.aborted) {
      if (run.changed.size > 0) {
        run.remarks.push('It was not run again, because it would start from the changed files.');
        break;
      }
      await attempt(lane);
      blameChanges();
    }
    if (run.state === 'fail' && run.attempts.some(isConclusive) && run.failures.length > 0 && !signal.aborted) {
      await options.compare?.(lane, run);
    }
    if (!options.occasion && !signal.aborted) log.info(laneLine(run.record).replaceAll('`', ''));
  }

  let blocker: LaneRun | undefined;
  for (const isFirst of [true, false]) {
    const wave = new Map([...runs].filter(([lane]) => lane.first === isFirst));
    if (blocker) {
      for (const run of wave.values()) run.skip(`\`${blocker.name}\` failed first.`);
      return;
    }
    await sideBySide([...wave.keys()], laneLimit(settings), attempt);
    blameChanges();
    for (const [lane, run] of wave) await settle(lane, run);
    blocker = [...wave.values()].find(({ state }) => state === 'fail');
  }
}
