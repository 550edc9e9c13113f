import type { Clock } from '../../base/clock.js';
import { ApiError, invalid, unprocessable } from './api-error.js';
import { primaryLimit, secondaryLimit } from './rate-limits.js';
import type { Reply } from './route.js';

export interface LoggedRequest {
  method: string;
  /** Without the query. */
  path: string;
  query: Record<string, string>;
  /** Whose token it carried. */
  login?: string;
  /** The JSON that it sent. */
  body: unknown;
  /** Undefined until it is answered, and for ever if the connection was dropped. */
  status?: number;
}

/** A pattern is tried on the method and path, as in `POST /repos/acme/shop/pulls/1/reviews`. */
export type RequestMatch = RegExp | ((request: LoggedRequest) => boolean);

export type Fault =
  | 'bad-gateway'
  | 'bad-gateway-after-write'
  | 'hang-up-after-write'
  | 'unprocessable'
  | 'submitted-too-quickly'
  | 'rate-limit'
  | 'secondary-rate-limit'
  | Reply;

export type Hook = (request: LoggedRequest) => unknown;

const WAIT_SECONDS = 1;

/** Things to do to the next requests that match, each a limited number of times. */
export class Triggers<T> {
  private readonly waiting: { match: RequestMatch; effect: T; times: number }[] = [];

  add(match: RequestMatch, effect: T, times: number): void {
    this.waiting.push({ match, effect, times });
  }

  take(request: LoggedRequest): T | undefined {
    const line = `${request.method} ${request.path}`;
    const trigger = this.waiting.find(
      ({ match, times }) => times > 0 && (match instanceof RegExp ? line.search(match) >= 0 : match(request)),
    );
    if (trigger) trigger.times--;
    return trigger?.effect;
  }
}

/** Answers with a fault in place of `serve`'s reply. Undefined means that the connection drops. */
export function inject(fault: Fault, path: string, clock: Clock, serve: () => unknown): Reply | undefined {
  if (typeof fault === 'object') return fault;
  if (fault.endsWith('-after-write')) serve();
  switch (fault) {
    case 'hang-up-after-write':
      return undefined;
    case 'bad-gateway':
    case 'bad-gateway-after-write':
      throw new ApiError(502, 'Server Error');
    case 'unprocessable':
      throw refusalAt(path, 'line', 'Line could not be resolved');
    case 'submitted-too-quickly':
      throw refusalAt(path, 'base', 'was submitted too quickly');
    case 'rate-limit':
      throw primaryLimit(clock.now() + WAIT_SECONDS * 1000);
    case 'secondary-rate-limit':
      throw secondaryLimit(WAIT_SECONDS);
  }
}

function refusalAt(path: string, field: string, reason: string): ApiError {
  if (path.includes('/reviews')) return unprocessable(reason);
  return invalid(path.includes('/issues/') ? 'IssueComment' : 'PullRequestReviewComment', field, reason);
}
