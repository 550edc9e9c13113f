import { quote, truncate } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf, openingTag, styleRuleOf } from '../clues.js';
import type { CutText } from '../probes/cut-text.js';
import { onScreen, sightingAt } from './view.js';
import type { View } from './view.js';

export function clippedText(evidence: readonly CutText[], view: View): Sighting[] {
  return evidence
    .filter((cut) => !cut.intent && cut.showsText && !cut.hasTooltip && !isClampedByHand(cut))
    .map(({ holder, box, by, axis, text }) => {
      const cause = by === 'page' ? holder : box;
      const edge =
        by === 'page' ? 'the edge of the screen' : `the ${axis === 'x' ? 'side' : 'bottom'} of ${quote(box.name)}`;
      return {
        ...sightingAt('clipped-text', view, cause),
        key: cause.signature,
        severity: 'medium',
        title: `Text is cut off in ${quote(cause.name)}${onScreen(view)}`,
        message: `${quote(truncate(text, 60))} runs past ${edge}, with no ellipsis and no way to scroll to the rest.`,
        evidence: openingTag(cause),
        clues: cluesFrom(view.url, [
          ...markupOf(cause),
          ...styleRuleOf(cause),
          ...(holder.inItem ? [] : [text.slice(0, 50)]),
        ]),
      };
    });
}

/** A maximum height of a whole number of lines is the older way to write a line clamp. */
function isClampedByHand({ axis, hasMaxHeight, slicesLine, holder, box }: CutText): boolean {
  return axis === 'y' && hasMaxHeight && !slicesLine && holder.selector === box.selector;
}
