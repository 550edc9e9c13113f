import { quote } from '../../base/text.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { apologyOn, errorClues, errorEvidence, errorKey, errorWords, isErrorScreen, ownErrors } from './errors.js';

const CRASH = /\b(?:Type|Reference|Range|Syntax)Error: /;

export function consoleError(page: PageEvidence, site: Site): Sighting[] {
  const isScreen = isErrorScreen(page);
  const apology = apologyOn(page);
  return ownErrors(page, site)
    .filter(({ channel }) => channel === 'console')
    .map((error) => {
      const isCrash = CRASH.test(error.text);
      const instead = isScreen ? 'this error' : isCrash && apology && quote(apology);
      return {
        rule: 'console-error',
        key: errorKey(error, site),
        // An error boundary logs what would otherwise have been uncaught.
        severity: instead ? 'high' : isCrash ? 'medium' : 'low',
        title: `The page logs ${quote(errorWords(error, site, 90))}`,
        message: instead
          ? `Visitors see ${instead} in place of the page.`
          : "The app's own code reports an error while the page loads, so part of it may not work.",
        viewport: 'desktop',
        evidence: errorEvidence(error, site),
        expectation: { kind: 'no-error', channel: 'console', text: errorWords(error, site, 300) },
        clues: errorClues(error, page, site),
      };
    });
}
