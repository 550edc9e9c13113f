import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../base/setup-error.js';
import type { WatchedPage } from '../../../browser/watched-page.js';
import { actPastObstacles } from '../../controls/play.js';
import type { Checker } from '../checker.js';

const PULSE_MS = 500;

export const staysResponsive: Checker<'stays-responsive'> = {
  async check(_expectation, trial) {
    const { steps } = trial.claim;
    const opened = steps.findLastIndex(({ action }) => action === 'open') + 1;
    const { page } = await trial.play(steps.slice(0, opened));
    const playOn = async () => {
      for (const step of steps.slice(opened)) {
        if (step.action === 'open' || step.action === 'intercept') continue;
        if ('selector' in step) await trial.notes?.name(page, step.selector);
        await actPastObstacles(page, step);
      }
    };
    return 'halt' in (await unlessHalted(page, playOn())) ? 'fails' : 'holds';
  },

  write: () => ({
    before: ['// On a page that freezes, the step that freezes it runs into this limit.', 'test.setTimeout(90_000);'],
    after: [
      'const answer = page.evaluate(() => true).catch(() => false);',
      'const silence = new Promise((resolve) => setTimeout(resolve, 15_000, false));',
      "expect(await Promise.race([answer, silence]), 'the page still answers').toBe(true);",
    ],
  }),
};

/** Waits for work on a page, but no longer than the page goes on answering: `page-timeout` without a sign of life. */
export async function unlessHalted<T>(
  page: WatchedPage,
  work: Promise<T>,
): Promise<{ result: T } | { halt: 'frozen' | 'crash' }> {
  const ended = work.then(
    () => true,
    () => true,
  );
  for (let isOver = false; !isOver;) {
    isOver = await Promise.race([ended, sleep(PULSE_MS, false)]);
    const trouble = await page.tab.evaluate('true').then(() => '', messageOf);
    if (/crashed/i.test(trouble)) return { halt: 'crash' };
    if (!trouble.includes('did not answer')) continue;
    // While the next document is awaited, the browser passes no question on to the page.
    const { requests } = await page.events();
    if (!requests.some(({ isNavigation, state }) => isNavigation && state === 'waiting')) return { halt: 'frozen' };
  }
  return { result: await work };
}
