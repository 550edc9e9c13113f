import type { Arrival } from '../../browser/page-events.js';
import { REFUSALS } from './requests.js';

/** What became of a request for a route, whether a tab made it or a plain check. */
export type Destination =
  | { state: 'fine' }
  /** There is no such page: the fault of whatever points to it. */
  | { state: 'missing'; why: string }
  /** It exists and does not work: its own fault. */
  | { state: 'failing'; why: string; kind: string }
  /** It could not be judged. With `mayBeMissing`, not even whether it exists. */
  | { state: 'withheld'; why: string; mayBeMissing?: true };

export function destinationOfStatus(status: number): Destination {
  const why = `the server answers ${status}`;
  if (status < 400) return { state: 'fine' };
  if (status === 404 || status === 410) return { state: 'missing', why };
  if (status === 429) return { state: 'withheld', why, mayBeMissing: true };
  // 405 and 406 turn down the way it was asked, which a script on the linking page may do differently.
  if (REFUSALS.has(status) || status === 405 || status === 406) return { state: 'withheld', why };
  return { state: 'failing', why, kind: 'status' };
}

export function destinationOf(arrival: Arrival, pageTimeout: number): Destination {
  if (arrival.kind === 'left') return { state: 'fine' };
  if (arrival.kind === 'held') return { state: 'withheld', why: 'it needs a request that was held' };
  if (arrival.kind !== 'failed') return destinationOfStatus(arrival.status);
  const why = {
    timeout: `the server does not answer within ${pageTimeout} s`,
    'redirect-loop': 'it redirects in a loop',
    crash: 'it crashes the browser tab',
    frozen: `a script keeps the tab from responding for ${pageTimeout} s`,
    network: arrival.detail ?? 'the connection fails',
  }[arrival.why];
  return { state: 'failing', why, kind: arrival.why };
}
