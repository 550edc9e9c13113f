import { quote } from '../../base/text.js';
import type { ErrorEvent } from '../../browser/page-events.js';
import type { Site } from '../frontier/site.js';
import { resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { errorClues, errorEvidence, errorKey, errorWords, ownErrors } from './errors.js';
import { stallOf, symptomOf } from './stall.js';

export function uncaughtError(page: PageEvidence, site: Site): Sighting[] {
  const stall = stallOf(page, site);
  return ownErrors(page, site)
    .filter(({ channel }) => channel === 'exception')
    .map((error) => {
      const stopsPage = stall?.cause === 'exception' && stall.error === error;
      const effect = stopsPage ? symptomOf(page) : 'the rest of its work is not done';
      return {
        rule: 'uncaught-error',
        key: `${errorKey(error, site)} ${scriptOf(error, page, site)}`,
        severity: stopsPage ? 'high' : 'medium',
        title: `A script throws ${quote(errorWords(error, site, 90))}`,
        message: `A script stops with an uncaught error while the page loads, so ${effect}.`,
        viewport: 'desktop',
        evidence: errorEvidence(error, site),
        expectation: { kind: 'no-error', channel: 'exception', text: errorWords(error, site, 300) },
        clues: errorClues(error, page, site),
      };
    });
}

/** Tells apart two scripts that fail with the same words. An inline script is the same one on every page. */
function scriptOf({ stack }: ErrorEvent, page: PageEvidence, site: Site): string {
  const frame = stack.find(({ url }) => site.isApp(url));
  const isFile = page.requests.some(({ finalUrl, type }) => type === 'script' && finalUrl === frame?.url);
  const key = frame && isFile ? resourceKey(frame.url) : '';
  // A bundler numbers or hashes its chunks anew in each build.
  return /\/(?:\d+|:id|chunk)\.\w+$|\/chunks\//.test(key) ? '' : key;
}
