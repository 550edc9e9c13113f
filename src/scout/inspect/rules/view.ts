import type { Viewport } from '../../../findings/finding.js';
import type { Sighting } from '../../sighting.js';
import type { Subject } from '../probes/subjects.js';

/** Where evidence was gathered: the document's address, and the width of the screen. */
export interface View {
  url: string;
  viewport: Viewport;
}

/** The fields that tie a sighting to its rule and element. */
export function sightingAt(
  rule: string,
  { viewport }: View,
  { selector }: Subject,
): Pick<Sighting, 'rule' | 'viewport' | 'selector' | 'expectation'> {
  return { rule, viewport, selector, expectation: { kind: 'rule-passes', rule, selector } };
}

/** Ends a title. */
export function onScreen({ viewport }: View): string {
  return viewport === 'phone' ? ' on a phone' : '';
}
