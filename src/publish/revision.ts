import type { Revision } from '../github/code-scanning.js';
import type { Target } from '../github/target.js';

/** Events whose `GITHUB_SHA` is the default branch's, whatever the workflow then checks out. */
const DETACHED_EVENTS = ['workflow_run', 'issue_comment', 'pull_request_target'];

/** What code scanning files the results under, or why there is nothing to file them under. `commit` was examined. */
export function revisionFor(target: Target, commit: string | undefined): Revision | { none: string } {
  const { pull, ref, sha, eventName } = target;
  if (eventName === 'merge_group' || ref.startsWith('refs/heads/gh-readonly-queue/')) {
    return { none: "a merge queue's branch is temporary" };
  }
  if (pull) {
    const merged = ref === `refs/pull/${pull.number}/merge` && commit !== pull.headSha;
    return merged ? { ref, sha } : { ref: `refs/pull/${pull.number}/head`, sha: pull.headSha };
  }
  if (!/^refs\/(?:heads|tags)\//.test(ref)) return { none: 'this commit belongs to no branch or pull request' };
  if (DETACHED_EVENTS.includes(eventName) && commit !== undefined && commit !== sha) {
    return { none: `the commit that was examined is not the head of ${ref}` };
  }
  return { ref, sha };
}
