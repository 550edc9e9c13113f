import type { PullDiff } from '../diff/placement.js';
import type { Job } from '../findings/forecast.js';
import type { Caps } from '../journal/forecast/sample.js';
import type { ModelChoice } from '../model/choice.js';
import { castOf } from '../playtest/personas.js';
import type { Settings } from '../settings/settings.js';
import type { StartingPoint } from './starting-point.js';
import type { Plan } from './plan.js';

/** What a run is about to do. */
export interface PlannedRun {
  plan: Plan | { fix: ModelChoice | undefined };
  startingPoint: Pick<StartingPoint, 'pull' | 'diff' | 'earlier'>;
}

/** The one place that names a run's kind and size. `branchLines` counts a change that is no pull request. */
export async function jobOf(
  { plan, startingPoint: { pull, diff, earlier } }: PlannedRun,
  settings: Settings,
  branchLines: () => Promise<number | undefined>,
): Promise<Job> {
  if ('fix' in plan) return { command: 'fix', model: nameOf(plan.fix), size: null };
  const runs = { playtest: plan.playtest, review: plan.review ?? plan.sarif, scout: plan.scout, verify: plan.verify };
  const command = Object.entries(runs).flatMap(([name, isRun]) => (isRun ? name : []));
  const variant = settings.shard && `one of ${settings.shard.count} shards`;
  const kind = { command: command.join('+'), model: nameOf(plan.review ?? plan.lanes ?? plan.players), variant };
  const sized = (amount: number | undefined, unit: string) => ({
    ...kind,
    size: amount === undefined ? null : { amount, unit },
  });

  // A later round reads only what has changed since the last, which is not known yet.
  if (plan.review && earlier.marks('review').size > 0)
    return { ...kind, variant: variant ? `${variant}, later round` : 'later round', size: null };
  if (plan.review) return sized(pull ? diff && linesIn(diff) : await branchLines(), 'changed line');
  if (plan.playtest) return sized(castOf(settings).length, 'persona');
  if (plan.verify && settings.verify.length > 0) return sized(settings.verify.length, 'lane');
  return { ...kind, size: null };
}

export function capsOf({ maxTurns, maxTokens, maxCost, maxMinutes }: Settings): Caps {
  return { turns: maxTurns, tokens: maxTokens, cost: maxCost, time: maxMinutes * 60 };
}

function nameOf(choice: ModelChoice | undefined): string | null {
  return choice?.provider === 'playback' ? 'recorded replies' : (choice?.model ?? null);
}

function linesIn({ changedLines }: PullDiff): number {
  return [...changedLines.values()].reduce((sum, lines) => sum + lines.size, 0);
}
