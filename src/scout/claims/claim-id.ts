import { findingId } from '../../findings/finding.js';
import type { Expectation, Step } from '../../findings/finding.js';
import type { FindingBook } from '../finding-book.js';
import { pathTemplateOf } from '../frontier/template.js';
import { differOnlyInNumbers, phraseKey } from './phrase.js';

/** Neither the rule nor the wording counts: a model chooses both anew each time. */
export function claimId(route: string, expectation: Expectation): string {
  return findingId('scout', 'model', pathTemplateOf(route), ...evidenceOf(expectation));
}

/** A claim with nothing to check has only its place, and a number there: the one that its title has, or the first free one. */
export function opinionId(book: FindingBook, route: string, steps: readonly Step[], title: string): string {
  const control = steps.findLast((step) => 'selector' in step)?.selector ?? '';
  const idOf = (nth: number) => findingId('scout', 'model', pathTemplateOf(route), 'opinion', control, nth);
  // Those that were proved have left holes in the numbers.
  const ids = Array.from({ length: book.size + 1 }, (_, nth) => idOf(nth));
  return ids.find((id) => book.get(id)?.title === title) ?? ids.find((id) => !book.has(id)) ?? idOf(book.size);
}

function evidenceOf(expectation: Expectation): string[] {
  switch (expectation.kind) {
    case 'page-says': {
      const { wrong, expected = '' } = expectation;
      if (wrong === undefined) return ['expected', phraseKey(expected)];
      // A total that is worked out wrongly is one defect, whatever was in the basket.
      const isNamedNumber = /\p{L}/u.test(wrong) && differOnlyInNumbers(wrong, expected);
      return ['wrong', phraseKey(wrong, isNamedNumber ? 'any' : 'same')];
    }
    case 'field-holds':
      return ['field', expectation.selector];
    case 'request-sent':
      return ['request', expectation.method, expectation.path, phraseKey(expectation.containing ?? '', 'any')];
    default:
      return [JSON.stringify(expectation)];
  }
}
