import { messageOf } from '../base/setup-error.js';
import { oneLine } from '../base/text.js';

/** The HTTP status of a failed request. Octokit gives 500 when no answer came. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}

/** After such a failure a read can be repeated, and a write may or may not have been stored. */
export function mayBeTransient(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

/** GitHub's spam control refused a write. Nothing was stored, and the same write passes a little later. */
export function isTooSoon(error: unknown): boolean {
  // GraphQL says so with no status.
  return (statusOf(error) ?? 422) === 422 && /too quickly/i.test(messageOf(error));
}

/** GitHub refused the place of a comment, as opposed to its timing or a leftover draft review. */
export function isBadAnchor(error: unknown): boolean {
  return statusOf(error) === 422 && !/too quickly|pending review/i.test(messageOf(error));
}

/** A failure's cause and its fix. `permission` is what the request needs, such as `pull-requests: write`. */
export function explainFailure(error: unknown, permission: string, fork = false): string {
  const status = statusOf(error);
  const message = oneLine(messageOf(error).replace(/ - https:\/\/docs\.github\.com\S*/, ''));
  if (status === 429 || /rate limit/i.test(message)) return "GitHub's rate limit was reached. Run the job again later.";
  if (status === 401) return 'GitHub did not accept `github-token`.';
  if (status === 403 && /security must be enabled|not enabled/i.test(message)) {
    return 'code scanning is not enabled for this repository. Enable it, or set `upload-sarif: false`.';
  }
  if (/one pending review/i.test(message)) {
    return 'the owner of `github-token` has an unfinished review on this pull request. Submit or discard it.';
  }
  if (/not accessible by/i.test(message)) {
    return fork
      ? `a pull request from a fork gets a read-only token, which lacks \`${permission}\`.`
      : `the token lacks \`${permission}\`. Add it to the job's \`permissions\`.`;
  }
  if (status === 403 || status === 404) return `GitHub answered ${status} (${message}). This needs \`${permission}\`.`;
  return status === undefined ? message : `the request failed with ${status} (${message}).`;
}
