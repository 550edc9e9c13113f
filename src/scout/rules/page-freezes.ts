import { quote } from '../../base/text.js';
import type { Step } from '../../findings/step.js';
import { pathTemplateOf } from '../frontier/template.js';
import type { Sighting } from '../sighting.js';

/** Which move of a game comes last is chance, so a page has one such finding. */
export function pageFreezes(route: string, how: 'frozen' | 'crash', steps: Step[]): Sighting {
  return {
    rule: 'page-freezes',
    key: pathTemplateOf(route),
    severity: 'high',
    title: `Page ${quote(route)} ${how === 'crash' ? 'crashes its tab' : 'freezes'} in use`,
    message: 'After these steps the page stops answering, and the user has to close the tab.',
    viewport: 'desktop',
    steps,
    expectation: { kind: 'stays-responsive' },
    clues: [],
  };
}
