import type { Action } from '../../../browser/actions.js';
import type { Endpoint } from '../../../findings/step.js';
import type { Script } from '../../proof/checker.js';
import { goesTo } from '../../proof/code.js';

export const WAS_INTERCEPTED = "await expect.poll(() => intercepted.length, 'the request is sent').toBeGreaterThan(0);";

export function submitCode(submit: Action, script: Script): string {
  return 'selector' in submit ? `await ${script.locate(submit)}.click();` : "await page.keyboard.press('Enter');";
}

/** Answers every write from here on with an error, except these POSTs, which only read. */
export function refuseWrites(reads: readonly Endpoint[] = []): string {
  const isRead = ["request.method() === 'GET'", ...reads.map((read) => `(${goesTo(read)})`)].join(' || ');
  return [
    '// No write reaches the app.',
    "await page.route('**/*', (route, request) =>",
    `  ${isRead} ? route.fallback() : route.fulfill({ status: 500, json: {} }),`,
    ');',
  ].join('\n');
}
