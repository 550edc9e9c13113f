import { quote, truncate } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf, openingTag, styleRuleOf } from '../clues.js';
import type { PageWidth } from '../probes/page-width.js';
import type { Subject } from '../probes/subjects.js';
import { onScreen, sightingAt } from './view.js';
import type { View } from './view.js';

/** Less than this is rounding, a border or a shadow. */
const NOTICEABLE_PIXELS = 8;
/** From here on, content is out of sight rather than the page merely wobbling. */
const HIDING_PIXELS = 40;

export function horizontalScroll({ screen, isSideways, overhangs }: PageWidth, view: View): Sighting[] {
  if (isSideways) return [];
  return overhangs
    .filter(({ pixels }) => pixels >= NOTICEABLE_PIXELS)
    .map(({ element, pixels, text }) => {
      const culprit = text === undefined ? quote(element.name) : 'Text that does not wrap';
      const detail = text === undefined ? culprit : `${quote(truncate(text, 50))} in ${quote(element.name)}`;
      return {
        ...sightingAt('horizontal-scroll', view, element),
        // Running text overflows wherever a long word happens to stand, and one `overflow-wrap` mends it all.
        key: text !== undefined && isRunningText(element) ? 'running text' : element.signature,
        severity: pixels >= HIDING_PIXELS ? 'medium' : 'low',
        title: `${culprit} makes the page scroll sideways${onScreen(view)}`,
        message: `${detail} sticks out ${pixels}px past a ${screen}px screen, so the whole page slides from side to side.`,
        evidence: openingTag(element),
        clues: cluesFrom(view.url, [
          ...markupOf(element),
          ...styleRuleOf(element),
          ...(text ? [text.slice(0, 50)] : []),
        ]),
      };
    });
}

function isRunningText({ tag, name, inItem }: Subject): boolean {
  return /^(?:p|li|dt|dd|h[1-6])$/.test(tag) && (name === tag || inItem);
}
