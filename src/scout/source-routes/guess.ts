import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import { stallOf } from '../rules/stall.js';

/** What React Router and Angular log when no route fits. */
const NO_MATCH = /No routes? match|Cannot match any routes|NG04002/;

/** Whether a client-side router had nothing for the address, although the server answered with the app. */
export function isUnrouted(page: PageEvidence, site: Site): boolean {
  if (page.errors.some(({ text }) => NO_MATCH.test(text))) return true;
  return page.arrival.blank && stallOf(page, site)?.cause === 'unknown';
}
