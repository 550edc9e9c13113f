import { quote } from '../../findings/steps.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { errorClues, errorEvidence, errorKey, errorWords, ownErrors, showsError } from './errors.js';

export function consoleError(page: PageEvidence, site: Site): Sighting[] {
  const isScreen = !page.leadsOn && showsError(page);
  return ownErrors(page, site)
    .filter(({ channel }) => channel === 'console')
    .map((error) => ({
      rule: 'console-error',
      key: errorKey(error, site),
      // An error boundary logs what would otherwise have been uncaught.
      severity: isScreen ? 'high' : /\b(?:Type|Reference|Range|Syntax)Error: /.test(error.text) ? 'medium' : 'low',
      title: `The page logs ${quote(errorWords(error, site, 90))}`,
      message: isScreen
        ? 'Visitors see this error in place of the page.'
        : "The app's own code reports an error while the page loads, so part of it may not work.",
      viewport: 'desktop',
      evidence: errorEvidence(error, site),
      expectation: { kind: 'no-error', channel: 'console', text: errorWords(error, site, 300) },
      clues: errorClues(error, page, site),
    }));
}
