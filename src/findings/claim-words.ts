import { quote } from '../base/text.js';
import type { Finding } from './finding.js';

/** What a model expects after a finding's steps, and what happens instead. Undefined for other findings. */
export function describeExpectation({ expectation }: Pick<Finding, 'expectation'>): string | undefined {
  switch (expectation?.kind) {
    case 'page-says': {
      const { wrong, expected, against } = expectation;
      if (wrong && against)
        return `A model expects ${quote(wrong)} to agree with ${quote(against)} on the page before.`;
      if (wrong === undefined) return `A model expects ${quote(expected ?? '')}, which the page does not show.`;
      return `The page shows ${quote(wrong)}, where a model expects ${expected === undefined ? 'it not to' : quote(expected)}.`;
    }
    case 'field-holds': {
      const { label, selector, wrong, value } = expectation;
      const say = (text: string) => (text === '' ? 'nothing' : quote(text));
      return `${quote(label || selector)} holds ${say(wrong)}, where a model expects ${say(value)}.`;
    }
    case 'request-sent': {
      const { method, path, containing = '', incomplete } = expectation;
      const request = quote(`${method} ${path}`);
      return incomplete
        ? `${request} is sent without ${quote(containing)}, which a model expects in it.`
        : `A model expects ${request}, which is not sent.`;
    }
    default:
      return undefined;
  }
}
