import { quote } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf, mention, openingTag, styleRuleOf, wordingOf } from '../clues.js';
import type { CutControl } from '../probes/cut-controls.js';
import { onScreen, sightingAt } from './view.js';
import type { View } from './view.js';

/** The box is the cause, so all that it hides is one finding. */
export function unreachableControl(evidence: readonly CutControl[], view: View): Sighting[] {
  return evidence
    .filter((cut) => !cut.intent && cut.hiddenShare >= 0.85 && !isSkipLink(cut))
    .toSorted((a, b) => Number(a.control.tag === 'a') - Number(b.control.tag === 'a'))
    .map(({ control, box, by }) => {
      const cause = by === 'page' ? control : box;
      const place = {
        box: `outside ${quote(box.name)}, which hides what overflows it`,
        screen: `off the screen, in ${quote(box.name)}, which is fixed in place`,
        page: 'beyond the edge of the page',
      }[by];
      return {
        ...sightingAt('unreachable-control', view, control),
        key: cause.signature,
        severity: control.tag === 'a' ? 'medium' : 'high',
        title: `${mention(control)} is out of reach${onScreen(view)}`,
        message: `${mention(control)} lies ${place}. No scrolling brings it into view, so it cannot be clicked.`,
        evidence: openingTag(control),
        clues: cluesFrom(view.url, [
          ...markupOf(cause),
          ...styleRuleOf(cause),
          ...markupOf(control),
          ...wordingOf(control),
        ]),
      };
    });
}

function isSkipLink({ control, by, isJump }: CutControl): boolean {
  return /^(?:skip|jump) /i.test(control.label) || (isJump && (by === 'page' || !control.inItem));
}
