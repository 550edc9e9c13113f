import { Refusal } from '../../base/refusal.js';
import { truncate } from '../../base/text.js';
import { wasHeld } from '../../browser/launch.js';
import { hazardOf } from '../frontier/link-safety.js';
import { SKIPPED } from '../gaps.js';
import type { Driver } from './driver.js';
import { maskedBody } from './masked-body.js';

const MOST_BYTES = 200_000;
const LONGEST_BODY = 3500;

export interface AskedRequest {
  path: string;
  method: string;
  body?: string | undefined;
}

/** Sends a request with the session's cookies and credentials, through its guard, and tells the answer. */
export async function requestAs(driver: Driver, { path, method, body }: AskedRequest): Promise<string> {
  const { bounds, context } = driver.expedition;
  const { site } = bounds;
  const { session } = driver;
  const url = URL.parse(path, site.origin);
  if (!url || !site.isApp(url.href)) throw new Refusal('That is outside the app. Give a path, such as "/api/orders".');

  // A write is the guard's to judge. A read may go only where a tab may.
  function beforeEach(to: URL, verb: string): void {
    const route = site.routeOf(to.href);
    const barrier = route === undefined ? hazardOf(to.pathname + to.search) : bounds.barrierTo(route);
    if (driver.cordoned.has(`${verb} ${to.origin}${to.pathname}`))
      throw new Refusal(`Not sent, because ${SKIPPED.destructive}.`);
    if (!site.isApp(to.href)) throw new Refusal('Not sent on: the app redirects it elsewhere.');
    if (barrier && (verb === 'GET' || barrier !== 'destructive'))
      throw new Refusal(`Not sent, because ${SKIPPED[barrier]}.`);
  }
  const type = /^\s*[[{]/.test(body ?? '') ? 'application/json' : 'application/x-www-form-urlencoded';
  const headers = {
    accept: 'application/json, */*;q=0.8',
    ...driver.credentials.get(url.origin),
    ...(body !== undefined && { 'content-type': type }),
  };
  const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: MOST_BYTES };
  const answer = await session.fetch(url.href, { method, headers, body, beforeEach, ...limits });
  if (wasHeld(answer.headers)) return `Held, so the app never got it: \`writes\` is ${context.settings.writes}.`;

  driver.trail.wroteAside ||= method !== 'GET' && context.settings.writes !== 'none';
  const kind = answer.headers['content-type'] ?? 'no content type';
  const isText = /json|text|xml|javascript|csv/.test(kind);
  const content = isText
    ? truncate(maskedBody(answer.body.toString(), context.secrets), LONGEST_BODY)
    : `${answer.body.length} bytes`;
  return `${answer.status} (${kind})\n${content}`;
}
