import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import type { Settings } from '../settings/settings.js';
import type { VerifyLane } from '../settings/verify-lanes.js';

export function laneLimit({ maxParallel }: Pick<Settings, 'maxParallel'>): number {
  return maxParallel ?? Math.min(4, Math.max(2, availableParallelism()));
}

/** Starts each lane as soon as there is room and its turn has come, in the order given. */
export async function sideBySide(
  lanes: readonly VerifyLane[],
  limit: number,
  run: (lane: VerifyLane) => Promise<void>,
): Promise<void> {
  const waiting = [...lanes];
  const running = new Map<VerifyLane, Promise<void>>();
  while (waiting.length + running.size > 0) {
    const busy = new Set([...running.keys()].flatMap(needsOf));
    const index = waiting.findIndex((lane) => !needsOf(lane).some((need) => busy.has(need)));
    const [next] = index >= 0 && running.size < limit ? waiting.splice(index, 1) : [];
    if (next)
      running.set(
        next,
        run(next).finally(() => running.delete(next)),
      );
    else await Promise.race(running.values());
  }
}

/** Lanes that write to the same place take turns as well, or each would count the other's tests. */
function needsOf({ group, reports, workingDirectory }: VerifyLane): string[] {
  const places = reports.map((pattern) => `reports ${posix.join(workingDirectory, pattern)}`);
  return group === undefined ? places : [`group ${group}`, ...places];
}
