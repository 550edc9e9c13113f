import { systemClock } from '../base/clock.js';
import { SetupError } from '../base/setup-error.js';
import type { Prepared, Step } from './preparation.js';
import { present } from './present.js';

/** Joins the shards of this workflow run, publishes the result, and gives the exit code. */
export async function mergeShards(step: Step, { target, settings, notes }: Prepared): Promise<number> {
  if (settings.command.length > 1) {
    throw new SetupError('"merge" cannot share a step. Give it a job of its own that "needs" the shards.');
  }
  const { event, github, workspace, log, secrets, signal } = step;
  const { merge } = await import('../run/merge/merge.js');
  const workflow = { github, target, job: event.job, step: 1 };
  const result = await merge({ settings, workspace, notes, log, secrets, clock: systemClock, signal, workflow });
  return present(result, settings, log);
}
