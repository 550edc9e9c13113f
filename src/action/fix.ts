import { SetupError } from '../base/setup-error.js';
import { loadThreads } from '../publish/history.js';
import type { CommentCommand } from '../rounds/command.js';
import type { RunResult } from '../run/request.js';
import { requestOf } from './preparation.js';
import type { Prepared, Step } from './preparation.js';

/** Repairs what the `fix` setting names, and posts the result. */
export async function fix(step: Step, prepared: Prepared): Promise<RunResult> {
  const { runFix } = await import('../run/fix-run.js');
  return runFix(requestOf(step, prepared), step.event.comment);
}

/** The same for what a comment names, or the thread that it stands in. Undefined if the `command` input does not allow it. */
export async function askedFix(
  { subject, push }: CommentCommand & { kind: 'fix' },
  { github, event: { comment } }: Step,
  prepared: Prepared,
): Promise<Prepared | undefined> {
  const { settings } = prepared;
  if (!settings.command.some((name) => name === 'auto' || name === 'fix')) return undefined;
  const threads = subject === undefined && comment ? await loadThreads(github, comment.pull, settings.name) : [];
  const id = subject ?? threads.find(({ opening }) => opening.id === comment?.openingId)?.findingId;
  if (id === undefined) throw new SetupError('This thread holds no finding. Usage: `/outrider fix ID [push]`');
  return { ...prepared, settings: { ...settings, command: ['fix'], fix: id, fixPush: settings.fixPush || push } };
}
