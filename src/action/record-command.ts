import { SetupError } from '../base/setup-error.js';
import { listSome } from '../base/text.js';
import type { CommandComment } from '../github/event.js';
import { explainFailure, statusOf } from '../github/failure.js';
import { findingsTold } from '../publish/answer.js';
import { refreshSummary } from '../publish/refresh.js';
import type { RefreshInput } from '../publish/refresh.js';
import { code } from '../report/markdown.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import type { Step } from './preparation.js';

/** Shows a dismissal, a pause or its end in the summary. Gives what to tell the commenter if part of it had no effect. */
export async function recordCommand(
  { github, log }: Step,
  { command, openingId, place }: CommandComment,
  target: RefreshInput['target'],
  settings: RefreshInput['settings'],
): Promise<string | undefined> {
  const { known } = await refreshSummary({ github, target, settings, log }).catch((error: unknown) => {
    if (target.pull.fork && place === 'thread' && statusOf(error) === 403) {
      throw new NothingToDo(
        "this run cannot write to a fork's pull request, so the command counts from the next round",
      );
    }
    const cause = explainFailure(error, 'pull-requests: write');
    throw new SetupError(`The summary was not updated: ${cause} The command still counts from the next round.`);
  });
  log.info(`The pull request's record now holds "${command.kind}".`);
  if (command.kind !== 'dismiss') return undefined;
  const { ids } = command;
  if (ids.length > 0 && ids.every((id) => known.has(id))) return undefined;

  // It may be the finding of a job with another name, which reads the same comment in its next round.
  const told = await findingsTold(github, target.pull.number);
  if (ids.length === 0) {
    const isOurs = told.some(({ id }) => id === openingId);
    return isOurs ? undefined : 'This thread holds no finding. Usage: `/outrider dismiss ID [why]`';
  }
  const unknown = ids.filter((id) => !known.has(id) && !told.some(({ body }) => body.includes(id)));
  if (unknown.length === 0) return undefined;
  const rest = unknown.length < ids.length ? ' The rest are dismissed.' : '';
  return `No finding on this pull request has the id ${listSome(unknown.map((id) => code(id)))}.${rest}`;
}
