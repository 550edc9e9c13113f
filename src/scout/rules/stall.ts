import type { ErrorEvent, RequestEvent } from '../../browser/page-events.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import { ownErrors } from './errors.js';
import { excuses, failedReads, isAppFailure } from './requests.js';

/** Why a page is blank or still loading. Only the rule that fits the cause reports it. */
export type Stall =
  | { cause: 'excused'; request: RequestEvent }
  | { cause: 'script' | 'read'; request: RequestEvent }
  | { cause: 'exception'; error: ErrorEvent }
  | { cause: 'unknown' };

export function stallOf(page: PageEvidence, site: Site): Stall | undefined {
  const { blank, indicator, complete } = page.arrival;
  if (!blank && !indicator && complete) return undefined;
  const script = page.requests.find((request) => request.type === 'script' && isAppFailure(request, page, site));
  if (script) return { cause: 'script', request: script };
  const [read] = failedReads(page, site);
  if (read) return { cause: 'read', request: read };
  const [excuse] = excuses(page, site).filter(({ type }) => type !== 'stylesheet' || !complete);
  if (excuse) return { cause: 'excused', request: excuse };
  const error = ownErrors(page, site).find(({ channel }) => channel === 'exception');
  return error ? { cause: 'exception', error } : { cause: 'unknown' };
}

/** "the page stays blank" */
export function symptomOf({ arrival }: PageEvidence): string {
  return arrival.blank ? 'the page stays blank' : 'the page never finishes loading';
}
