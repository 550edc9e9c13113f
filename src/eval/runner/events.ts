import type { PullRequest } from '../stand-in/pull-request.js';
import type { Pull, Remark, Thread, WorkflowRun } from '../stand-in/records.js';
import { DEFAULT_BRANCH, fullRef } from '../stand-in/repository.js';
import { reviewCommentJson } from '../stand-in/rest/review-comments.js';
import { fullPullJson, issueCommentJson, issueJson, repositoryJson, runJson } from '../stand-in/rest/shapes.js';
import { userJson } from '../stand-in/rest/shapes.js';
import type { World } from '../stand-in/world.js';

/** Where `branch` is left out, it is the default branch. */
export type WorkflowEvent =
  | { name: 'pull_request' | 'pull_request_target'; pull: PullRequest; action?: string }
  | { name: 'push'; branch?: string }
  | { name: 'schedule' }
  | { name: 'workflow_dispatch'; branch?: string; inputs?: Record<string, string> }
  | { name: 'merge_group'; pull: PullRequest }
  /** With `sha` it is the deployment of a bare commit, whose `GITHUB_REF` is empty. */
  | { name: 'deployment_status'; url: string; state?: string; branch?: string; sha?: string }
  | { name: 'issue_comment'; pull: PullRequest; comment: Remark }
  /** `comment` is one of the thread's. */
  | { name: 'pull_request_review_comment'; pull: PullRequest; thread: Thread; comment: Thread['comments'][number] }
  | { name: 'workflow_run'; run: WorkflowRun; conclusion?: string };

/** An event as a runner receives it. */
export interface Delivery {
  sha: string;
  ref: string;
  actor: string;
  payload: object;
  /** Set for the events that run on behalf of a pull request's branch. */
  pull?: Pull;
}

const NO_COMMIT = '0'.repeat(40);

export function deliver(world: World, event: WorkflowEvent): Delivery {
  const branch = ('branch' in event && event.branch) || DEFAULT_BRANCH;
  const tip = { sha: world.repository.sha(branch), ref: fullRef(branch) };
  const delivery = { ...tip, actor: 'maintainer', ...particulars(world, event, tip) };
  const payload = { ...delivery.payload, repository: repositoryJson(world), sender: userJson(delivery.actor) };
  return { ...delivery, payload };
}

function particulars(world: World, event: WorkflowEvent, tip: { sha: string; ref: string }): Partial<Delivery> {
  switch (event.name) {
    case 'pull_request':
      return { ...pullEvent(world, event), sha: event.pull.mergeSha, ref: `refs/pull/${event.pull.number}/merge` };
    case 'pull_request_target':
      return pullEvent(world, event);
    case 'push': {
      const commit = world.repository.describe(tip.sha);
      const range = { before: commit?.parents[0] ?? NO_COMMIT, after: tip.sha };
      return { payload: { ref: tip.ref, ...range, head_commit: { id: tip.sha, message: commit?.message } } };
    }
    case 'schedule':
      return { payload: { schedule: '0 3 * * *' } };
    case 'workflow_dispatch':
      return { payload: { ref: tip.ref, inputs: event.inputs ?? null } };
    case 'merge_group':
      return mergeGroup(world, event.pull);
    case 'deployment_status': {
      const { url, state = 'success', sha = tip.sha, branch = DEFAULT_BRANCH } = event;
      const deployment = { sha, ref: event.sha ?? branch, environment: 'Preview' };
      const status = { state, environment: 'Preview', environment_url: url, target_url: url };
      return {
        sha,
        ref: event.sha ? '' : tip.ref,
        payload: { action: 'created', deployment, deployment_status: status },
      };
    }
    case 'issue_comment': {
      const { record } = event.pull;
      const comment = issueCommentJson(world, record, event.comment);
      return { actor: event.comment.author, payload: { action: 'created', issue: issueJson(world, record), comment } };
    }
    case 'pull_request_review_comment': {
      const { record: pull, mergeSha: sha } = event.pull;
      const comment = reviewCommentJson(world, { pull, thread: event.thread, comment: event.comment });
      const payload = { action: 'created', pull_request: fullPullJson(world, pull), comment };
      return { sha, ref: `refs/pull/${pull.number}/merge`, actor: event.comment.author, payload, pull };
    }
    case 'workflow_run': {
      const run = { ...runJson(world, event.run), status: 'completed', conclusion: event.conclusion ?? 'success' };
      return { payload: { action: 'completed', workflow_run: run } };
    }
  }
}

function pullEvent(world: World, { pull: { record }, action }: { pull: PullRequest; action?: string }) {
  const before = record.heads.at(-2);
  const happened = action ?? (before ? 'synchronize' : 'opened');
  const range = happened === 'synchronize' ? { before, after: record.headSha } : {};
  const payload = { action: happened, number: record.number, pull_request: fullPullJson(world, record), ...range };
  return { actor: record.author, payload, pull: record };
}

function mergeGroup({ repository }: World, { number, mergeSha, record: { baseRef } }: PullRequest) {
  const base = repository.sha(baseRef);
  const ref = fullRef(`gh-readonly-queue/${baseRef}/pr-${number}-${base}`);
  repository.move(ref, mergeSha);
  const group = { head_sha: mergeSha, head_ref: ref, base_sha: base, base_ref: fullRef(baseRef) };
  return { sha: mergeSha, ref, payload: { action: 'checks_requested', merge_group: group } };
}
