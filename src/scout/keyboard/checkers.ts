import type { Checker } from '../proof/checker.js';
import { watchIndicator } from './indicator.js';
import { tryToLeave } from './trap.js';

export const focusCanLeave: Checker<'focus-can-leave'> = {
  async check({ selector }, trial) {
    const { page } = await trial.play();
    const outcome = await tryToLeave(page.tab, selector);
    if (outcome === 'unsure') return 'unknown';
    return outcome === 'free' ? 'holds' : 'fails';
  },
  write: ({ selector, stops }, script) => ({
    after: [
      `const stops = [${stops.map((stop) => script.locate(stop)).join(', ')}];`,
      `const presses = (key: string) => Array<string>(stops.length + 8).fill(key);`,
      `const keys = [...presses('Tab'), ...presses('Shift+Tab'), 'Escape', ...presses('Tab')];`,
      `await ${script.locate(selector)}.focus();`,
      `let hasLeft = false;`,
      `for (const key of keys) {
  await page.keyboard.press(key, { delay: 150 });
  const focused = await Promise.all(stops.map((stop) => stop.and(page.locator(':focus')).count()));
  hasLeft = focused.every((count) => count === 0);
  if (hasLeft) break;
}`,
      `expect(hasLeft, 'Tab, Shift+Tab or Escape moves the focus out').toBe(true);`,
    ],
  }),
};

export const focusShows: Checker<'focus-shows'> = {
  async check({ selector }, trial) {
    const { page } = await trial.play();
    return ({ shown: 'holds', missing: 'fails', unsure: 'unknown' } as const)[await watchIndicator(page.tab, selector)];
  },
  write: ({ selector }, script) => ({
    after: [
      `const control = ${script.locate(selector)};`,
      `// After a key press, any focus counts as keyboard focus.`,
      `await page.keyboard.press('Shift');`,
      `await control.blur();`,
      `await control.focus();`,
      `await page.waitForTimeout(150);`,
      `await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));`,
      `const withFocus = await page.screenshot({ animations: 'disabled' });`,
      `await control.blur();`,
      `const without = await page.screenshot({ animations: 'disabled' });`,
      `expect(withFocus.equals(without), 'the page looks the same with and without the focus').toBe(false);`,
    ],
  }),
};
