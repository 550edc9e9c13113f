import { SetupError } from '../base/setup-error.js';
import { requestOf } from './preparation.js';
import type { Prepared, Step } from './preparation.js';
import { present } from './present.js';

/** Joins the shards of this workflow run, publishes the result, and gives the exit code. */
export async function mergeShards(step: Step, prepared: Prepared): Promise<number> {
  const { settings } = prepared;
  if (settings.command.length > 1) {
    throw new SetupError('"merge" cannot share a step. Give it a job of its own that "needs" the shards.');
  }
  const { merge } = await import('../run/merge/merge.js');
  return present(await merge(requestOf(step, prepared)), settings, step.log);
}
