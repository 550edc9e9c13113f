import { quote } from '../../base/text.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { isErrorScreen } from './errors.js';

/** Whether the page would be a dead end for a visitor who came by a link. */
export function offersNoWayOn(page: PageEvidence): boolean {
  const { leadsOn, arrival, route } = page;
  const isForPaper = /\b(?:print|embed|raw|export|preview)\b/i.test(route);
  return !leadsOn && !arrival.blank && !arrival.indicator && arrival.complete && !isForPaper && !isErrorScreen(page);
}

/** For a page that offers no way on, and that another page leads to in the same tab. */
export function deadEnd(route: string): Sighting {
  return {
    rule: 'dead-end',
    key: pathTemplateOf(route),
    severity: 'low',
    title: `Page ${quote(route)} leads nowhere`,
    message: "Visitors who come here find no link or control, so the browser's Back button is the only way out.",
    viewport: 'desktop',
    expectation: { kind: 'rule-passes', rule: 'dead-end' },
    clues: [],
  };
}
