import type { RequestEvent } from '../../../browser/page-events.js';
import type { Site } from '../../frontier/site.js';
import { resourceKey } from '../../frontier/template.js';
import type { PageEvidence } from '../../gather/evidence.js';
import { isAppFailure, wentWrong } from '../../rules/requests.js';
import type { Checker, Verdict } from '../checker.js';
import { goesToAddressCode, literal } from '../code.js';
import { evidenceOf, verdictOn } from './evidence.js';

interface Named {
  method: string;
  url: string;
}

export const requestSucceeds: Checker<'request-succeeds'> = {
  onlyLooks: true,
  shortens: true,

  async check(named, trial) {
    const page = await evidenceOf(await trial.play(), trial);
    const verdict = verdictOnRequest(named, page, trial.site);
    return verdict ?? verdictOn(page, trial, false);
  },

  write: (named) => ({ before: [noteFailures(named)], after: ['expect(failures).toEqual([]);'] }),
};

/** Undefined if the page made no such request. */
export function verdictOnRequest({ method, url }: Named, page: PageEvidence, site: Site): Verdict | undefined {
  const isNamed = (request: RequestEvent) => request.method === method && resourceKey(request.url) === resourceKey(url);
  const requests = page.requests.filter((request) => site.isApp(request.url) && isNamed(request));
  if (requests.some((request) => isAppFailure({ ...request, isNavigation: false }, page, site))) return 'fails';
  const last = requests.at(-1);
  return last && (wentWrong(last) || last.state === 'waiting' ? 'unknown' : 'holds');
}

/** Test code that collects the request's failures in `failures`. */
export function noteFailures({ method, url }: Named): string {
  return `const failures: string[] = [];
const isWatched = (request: Request) =>
  request.method() === ${literal(method)} && ${goesToAddressCode(url)};
page.on('requestfailed', (request) => {
  const reason = request.failure()?.errorText ?? '';
  if (isWatched(request) && !reason.includes('ABORTED')) failures.push(reason);
});
page.on('response', (response) => {
  if (!isWatched(response.request())) return;
  const isAsset = ['script', 'stylesheet'].includes(response.request().resourceType());
  if (response.status() >= 400) failures.push(\`status \${response.status()}\`);
  else if (isAsset && response.ok() && response.headers()['content-type']?.includes('html')) failures.push('an HTML page');
});`;
}
