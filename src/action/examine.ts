import { systemClock } from '../base/clock.js';
import { run } from '../run/run.js';
import type { Prepared, Step } from './preparation.js';
import { present } from './present.js';
import { stepNumber } from './step-number.js';

/** Runs the sources and publishes what they find. Gives the exit code. */
export async function examine(step: Step, { target, settings, notes }: Prepared): Promise<number> {
  const { event, github, workspace, log, secrets, signal } = step;
  const requested = event.comment !== undefined;
  const workflow = { github, target, job: event.job, step: stepNumber(event.job, settings.name), requested };
  const result = await run({ settings, workspace, notes, log, secrets, clock: systemClock, signal, workflow });
  return present(result, settings, log);
}
