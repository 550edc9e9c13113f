import type { Action } from '../../../browser/actions.js';
import type { Script } from '../../proof/checker.js';

export const WAS_INTERCEPTED = "await expect.poll(() => intercepted.length, 'the request is sent').toBeGreaterThan(0);";

export function submitCode(submit: Action, script: Script): string {
  return 'selector' in submit ? `await ${script.locate(submit)}.click();` : "await page.keyboard.press('Enter');";
}
