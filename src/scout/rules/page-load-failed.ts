import { quote } from '../../base/text.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { Sighting } from '../sighting.js';
import type { Destination } from './destination.js';

/** For a route that fails, or one that is missing though the settings or the sitemap name it. */
export function pageLoadFailed(route: string, destination: Extract<Destination, { why: string }>): Sighting {
  return {
    rule: 'page-load-failed',
    key: pathTemplateOf(route),
    severity: destination.state === 'missing' ? 'medium' : 'high',
    title: `Page ${quote(route)} does not load`,
    message: `Visitors cannot open this page: ${destination.why}.`,
    viewport: 'desktop',
    expectation: { kind: 'page-loads', route, ...(destination.state === 'missing' && { missing: true }) },
    clues: [],
  };
}
