import { quote } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf, mention, openingTag, styleRuleOf } from '../clues.js';
import type { CoveredControl } from '../probes/covered-controls.js';
import { onScreen, sightingAt } from './view.js';
import type { View } from './view.js';

/** The cover is the cause, so all that it covers is one finding. */
export function coveredControl(evidence: readonly CoveredControl[], view: View): Sighting[] {
  return evidence
    .filter(({ arrangement, coveredShare }) => !arrangement && coveredShare >= 0.75)
    .toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)))
    .map((covered) => {
      const { control, cover, coveredShare, isCoverInvisible, isCoverFixed } = covered;
      const culprit = `${isCoverInvisible ? 'an invisible element, ' : ''}${quote(cover.name)}`;
      return {
        ...sightingAt('covered-control', view, control),
        key: cover.signature,
        severity: isBlocking(covered) ? 'high' : 'medium',
        title: `${mention(control)} is covered by ${culprit}${onScreen(view)}`,
        message:
          `A click on ${coveredShare < 1 ? 'most of ' : ''}${mention(control)} lands on ${quote(cover.name)} instead` +
          `${isCoverFixed ? ', wherever the page is scrolled to' : ', which lies on top of it'}.`,
        evidence: `${openingTag(cover)}\ncovers\n${openingTag(control)}`,
        clues: cluesFrom(view.url, [...markupOf(cover), ...styleRuleOf(cover), ...markupOf(control)]),
      };
    });
}

/** A link usually has another way round; a button or a field does not. */
function isBlocking({ control, coveredShare }: CoveredControl): boolean {
  return coveredShare === 1 && control.tag !== 'a';
}
