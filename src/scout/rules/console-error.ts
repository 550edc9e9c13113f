import { quote } from '../../findings/steps.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { errorClues, errorEvidence, errorKey, errorWords, ownErrors, showsError } from './errors.js';

/** What error boundaries say. */
const APOLOGY =
  /something went wrong|application error|unexpected error|an error (?:has )?occurred|this page couldn.t load/i;
const CRASH = /\b(?:Type|Reference|Range|Syntax)Error: /;
const SHORT_PAGE = 400;

export function consoleError(page: PageEvidence, site: Site): Sighting[] {
  const { text } = page.wording;
  const isScreen = !page.leadsOn && showsError(page);
  const apology = text.length < SHORT_PAGE ? APOLOGY.exec(text)?.[0] : undefined;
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
