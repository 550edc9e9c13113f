import type { RunResult } from '../run/request.js';
import { requestOf } from './preparation.js';
import type { Prepared, Step } from './preparation.js';

/** Pictures what the `show` setting names, and uploads the pictures. */
export async function show(step: Step, prepared: Prepared): Promise<RunResult> {
  const { runShow } = await import('../run/show-run.js');
  return runShow(requestOf(step, prepared));
}

/** The same for what a comment names. Undefined if the workflow's `command` input lets no comment visit the app. */
export function askedShow(what: string, prepared: Prepared): Prepared | undefined {
  const { settings } = prepared;
  const isAllowed = settings.command.some((name) => name === 'auto' || name === 'scout' || name === 'show');
  return isAllowed ? { ...prepared, settings: { ...settings, command: ['show'], show: what } } : undefined;
}
