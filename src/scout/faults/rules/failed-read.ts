import { quote } from '../../../base/text.js';
import type { LoadingIndicator } from '../../../browser/page-events.js';
import type { Saying } from '../../gather/wording.js';
import { linesAdded } from '../look.js';
import type { Line } from '../look.js';
import type { Defect } from './defect.js';
import { admitsFailure } from './wording.js';

/** What a page came to show, with or without a fault. */
export interface Showing {
  url: string;
  /** Messages that came and went among them. */
  lines: Line[];
  /** "No orders yet" and the like. */
  empty: Saying[];
  indicator?: LoadingIndicator | undefined;
}

export function ownsUp(usual: Showing, faulted: Showing): boolean {
  return linesAdded(usual.lines, faulted.lines).some(admitsFailure);
}

/** How a page misleads its visitor when a read fails, judged against the same page when it does not. */
export function failedRead(usual: Showing, faulted: Showing, read: string): Defect | undefined {
  const suppliesScreen = linesAdded(faulted.lines, usual.lines).length > 0;
  if (!suppliesScreen || faulted.url !== usual.url || ownsUp(usual, faulted)) return undefined;
  if (faulted.indicator) {
    const { selector, text } = faulted.indicator;
    if (usual.indicator) return undefined;
    return {
      rule: 'stuck-loading',
      severity: 'low',
      title: `The page loads for ever when ${quote(read)} fails`,
      message: `When the server answers with an error, visitors are left looking at ${text ? quote(text) : 'a loading indicator'}, with no word of the failure.`,
      selector,
      expectation: { kind: 'read-failure-shown', selector, text },
    };
  }
  const saying = faulted.empty.find(({ text }) => !usual.empty.some((other) => other.text === text));
  if (!saying) return undefined;
  return {
    rule: 'error-shown-as-empty',
    severity: 'low',
    title: `A failed ${quote(read)} is shown as ${quote(saying.text)}`,
    message: 'When the server answers with an error, visitors are told that there is nothing here.',
    selector: saying.selector,
    expectation: { kind: 'read-failure-shown', ...saying },
  };
}
