import { quote } from '../../base/text.js';
import type { Site } from '../frontier/site.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { stallOf } from './stall.js';

export function blankPage(page: PageEvidence, site: Site): Sighting[] {
  const { blank, complete } = page.arrival;
  if (!blank || !complete || stallOf(page, site)?.cause !== 'unknown') return [];
  return [
    {
      rule: 'blank-page',
      key: pathTemplateOf(page.route),
      severity: 'high',
      title: `Page ${quote(page.route)} is blank`,
      message: 'The page loads, but visitors see no text, picture or control on it.',
      viewport: 'desktop',
      expectation: { kind: 'rule-passes', rule: 'blank-page' },
      clues: [],
    },
  ];
}
