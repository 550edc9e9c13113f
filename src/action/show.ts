import { systemClock } from '../base/clock.js';
import type { RunResult } from '../run/run.js';
import type { Prepared, Step } from './preparation.js';

/** Pictures what the `show` setting names, and uploads the pictures. */
export async function show(step: Step, { target, settings, notes }: Prepared): Promise<RunResult> {
  const { event, github, workspace, log, secrets, signal } = step;
  const workflow = { github, target, job: event.job, step: 1, requested: event.comment !== undefined };
  const { runShow } = await import('../run/show-run.js');
  return runShow({ settings, workspace, notes, log, secrets, clock: systemClock, signal, workflow });
}

/** The same for what a comment names. Undefined if the workflow's `command` input lets no comment visit the app. */
export function askedShow(what: string, prepared: Prepared): Prepared | undefined {
  const { settings } = prepared;
  const isAllowed = settings.command.some((name) => name === 'auto' || name === 'scout' || name === 'show');
  return isAllowed ? { ...prepared, settings: { ...settings, command: ['show'], show: what } } : undefined;
}
