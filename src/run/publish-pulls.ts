import { SetupError } from '../base/setup-error.js';
import type { WorkflowEvent } from '../github/event.js';
import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget } from '../github/target.js';
import { NothingToDo } from './nothing-to-do.js';

const UNFINISHED: Readonly<Record<string, string>> = {
  cancelled: 'was cancelled',
  skipped: 'was skipped',
  action_required: 'is waiting for approval',
};

/** The pull requests that a report could be for, by GitHub's own facts. One branch can be the head of several. */
export async function pullsToPublishOn(
  github: GitHub,
  { upstream, target }: WorkflowEvent,
): Promise<PullRequestTarget[]> {
  if (!upstream) {
    if (target.pull) return [target.pull];
    throw new SetupError(
      `"publish" posts a pull request's report, and this ${target.eventName} event names none. Run it under workflow_run.`,
    );
  }
  const { id, event, conclusion, head } = upstream;
  if (event !== 'pull_request') throw new NothingToDo(`run ${id} was set off by ${event}, not by pull_request`);
  const unfinished = conclusion === undefined ? 'has not finished' : UNFINISHED[conclusion];
  if (unfinished) throw new NothingToDo(`run ${id} ${unfinished}, so there is no report to post`);

  const open = await github.pullRequestsFrom(head).catch((error: unknown) => {
    throw new SetupError(`The run's pull request was not found: ${explainFailure(error, 'pull-requests: write')}`);
  });
  if (open.length === 0) throw new NothingToDo(`no open pull request comes from the branch of run ${id}`);
  const current = open.filter(({ headSha }) => headSha === head.sha);
  if (current.length === 0) throw new NothingToDo(`the pull request has a newer commit than run ${id} examined`);
  return current;
}
