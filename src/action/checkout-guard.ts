import { SetupError } from '../base/setup-error.js';
import { tryGit } from '../git/git.js';
import type { Target } from '../github/target.js';
import type { Settings } from '../settings/settings.js';

/** Events that carry secrets and a write token, and whose default checkout is not the pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];

/** Refuses to build or serve the workspace when that would be unsafe, or would examine the wrong code. */
export async function checkWorkspace(
  { eventName, pull }: Target,
  settings: Settings,
  workspace: string,
): Promise<void> {
  if (!pull || !PRIVILEGED_EVENTS.includes(eventName) || !(settings.setup ?? settings.start ?? settings.serve)) return;
  if (pull.fork) {
    throw new SetupError(
      `Outrider does not run a fork's code under ${eventName}, where it could reach the repository's secrets. ` +
        'Use the pull_request event, or give only the "url" of a preview.',
    );
  }
  const commit = (await tryGit(workspace, ['cat-file', '-p', 'HEAD']))?.split('\n\n')[0] ?? '';
  const head = (await tryGit(workspace, ['rev-parse', 'HEAD']))?.trim();
  if (head !== pull.headSha && !commit.includes(`\nparent ${pull.headSha}`)) {
    throw new SetupError(
      `The workspace does not hold the pull request's head, because ${eventName} checks out the default branch. ` +
        `Give actions/checkout "ref: refs/pull/${pull.number}/head", or use the pull_request event.`,
    );
  }
}
