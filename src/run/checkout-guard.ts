import type { PullContext } from '../source/context.js';

/** Events that may carry secrets and a write token even when the pull request comes from a fork. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];

/** Why the workspace's code must not be built or served, if it must not. */
export function objectionToRunning(pull: PullContext | undefined): string | undefined {
  if (pull?.fork && PRIVILEGED_EVENTS.includes(pull.target.eventName)) {
    return (
      `Outrider does not run a fork's code under ${pull.target.eventName}, where it could reach the repository's secrets. ` +
      'Use the pull_request event, or give only the "url" of a preview.'
    );
  }
  return objectionToReading(pull);
}

/** Why the workspace says nothing about the pull request, if it does not. */
export function objectionToReading(pull: PullContext | undefined): string | undefined {
  if (!pull || pull.checkedOut) return undefined;
  return (
    `The workspace does not hold the pull request's head, which ${pull.target.eventName} does not check out by itself. ` +
    `Give actions/checkout "ref: refs/pull/${pull.number}/head", or use the pull_request event.`
  );
}

/** A fork's author could steer the model into writing any code, which would then run beside the key. */
export function objectionToProbes(pull: Pick<PullContext, 'fork'> | undefined): string | undefined {
  return pull?.fork ? "Outrider runs no model-written code for a fork's pull request." : undefined;
}
