import { once } from 'node:events';
import type { PullDiff } from '../diff/placement.js';
import { headCommit, parentsOfHead } from '../git/git.js';
import { explainFailure } from '../github/failure.js';
import { FIRST_ROUND } from '../rounds/earlier.js';
import type { Earlier } from '../rounds/earlier.js';
import type { PullContext } from '../source/context.js';
import type { RunRequest } from './request.js';

/** Events whose default checkout is the pull request as the event saw it. */
const CHECKS_OUT_THE_PULL = ['pull_request', 'deployment_status'];

/** What a run knows before any source starts. */
export interface StartingPoint {
  /** The commit to which line numbers belong. */
  commit: string | undefined;
  pull?: PullContext;
  diff?: PullDiff;
  earlier: Earlier;
  /** The earlier rounds could not be read, so `earlier` only stands in for them. */
  blind?: boolean;
}

export async function findStartingPoint({
  workflow,
  workspace,
  settings,
  log,
  signal,
}: RunRequest): Promise<StartingPoint> {
  const commit = await headCommit(workspace);
  if (!workflow?.target.pull) return { commit, earlier: FIRST_ROUND };
  const { github, target } = workflow;
  const { headSha, number } = workflow.target.pull;
  const checkedOut = CHECKS_OUT_THE_PULL.includes(target.eventName) || (await holdsHead(workspace, headSha));

  // The sources can do without either, and publishing says what the absence costs.
  const cancelled = once(signal, 'abort').then(() => undefined);
  const ifPossible = <T>(what: string, reading: Promise<T>) =>
    Promise.race([reading, cancelled]).catch((error: unknown) => {
      log.warning(`The pull request's ${what} could not be read: ${explainFailure(error, 'pull-requests: write')}`);
      return undefined;
    });
  const { loadPullDiff } = await import('../publish/pull-diff.js');
  const { earlierOf, loadHistory } = await import('../publish/history.js');
  const [diff, history] = await Promise.all([
    ifPossible('diff', loadPullDiff(github, target, checkedOut ? workspace : undefined)),
    ifPossible('earlier rounds', loadHistory(github, number, settings.name)),
  ]);
  return {
    commit: checkedOut ? commit : headSha,
    pull: { ...workflow.target.pull, github, target, checkedOut },
    diff,
    earlier: history ? earlierOf(history) : FIRST_ROUND,
    blind: !history,
  };
}

/** Whether the workspace is at this commit, or at a merge of it. */
export async function holdsHead(workspace: string, head: string): Promise<boolean> {
  return (await headCommit(workspace)) === head || (await parentsOfHead(workspace)).includes(head);
}
