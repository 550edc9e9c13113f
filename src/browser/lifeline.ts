import type { Browser } from 'playwright-core';

/** Time for work to notice by itself, and to run its own clean-up. */
const UNWINDING_MS = 2000;

/** Gives a function that passes on what work comes to, or rejects if the work outlasts the browser. */
export function lifelineOf(browser: Browser): <T>(work: Promise<T>) => Promise<T> {
  // A race with one lasting promise would keep every result until the browser closes.
  const waiting = new Set<() => void>();
  browser.once('disconnected', () => waiting.forEach((giveUpSoon) => giveUpSoon()));
  return (work) =>
    new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const giveUpSoon = () => void (timer = setTimeout(reject, UNWINDING_MS, new Error('the browser has stopped')));
      if (browser.isConnected()) waiting.add(giveUpSoon);
      else giveUpSoon();
      void work.then(resolve, reject).finally(() => {
        waiting.delete(giveUpSoon);
        clearTimeout(timer);
      });
    });
}
