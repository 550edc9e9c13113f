import type { FrameLocator, Locator, Page } from 'playwright-core';
import { INTO } from '../findings/step.js';

type Role = Parameters<Page['getByRole']>[0];

/** How a Playwright test can find an element. */
export interface LocatorName {
  /** Which parts of its selector are frames, and not shadow hosts. */
  frames: number[];
  /** Set if this finds the element, and nothing else in its frame. */
  by?: { role: string; name: string } | { label: string };
}

const CONTROL = 'a[href], button, input, select, textarea, summary, [role]:not(main, nav, form, section, table)';
const LONGEST_NAME = 60;
const LOOK = { timeout: 5000 };

/** Asks Playwright itself, so that a locator that is unique here is unique in a test. */
export async function locatorNameOf(page: Page, selector: string): Promise<LocatorName | undefined> {
  const frames: number[] = [];
  let scope: Page | FrameLocator = page;
  let element: Locator | undefined;
  for (const [index, part] of selector.split(INTO).entries()) {
    if (element && (await element.evaluate((at) => at.matches('iframe, frame'), undefined, LOOK))) {
      frames.push(index - 1);
      [scope, element] = [element.contentFrame(), undefined];
    }
    element = (element ?? scope).locator(part.replace(/^:host > /, ':scope > ')).first();
    if ((await element.count()) === 0) return undefined;
  }
  if (!element || !(await element.evaluate((at, css) => at.matches(css), CONTROL, LOOK))) return { frames };

  const own = element;
  const isOnly = async (found: Locator) => (await found.count()) === 1 && (await found.and(own).count()) === 1;
  const label = await own.evaluate((at) => (at as HTMLInputElement).labels?.[0]?.innerText.trim(), undefined, LOOK);
  if (label && label.length <= LONGEST_NAME && (await isOnly(scope.getByLabel(label, { exact: true })))) {
    return { frames, by: { label } };
  }
  const [, role, name] = /^- '?([a-z]{1,20}) "([^"\\]{1,60})"/.exec(await own.ariaSnapshot(LOOK)) ?? [];
  const isUnique = role && name && (await isOnly(scope.getByRole(role as Role, { name, exact: true })));
  return isUnique ? { frames, by: { role, name } } : { frames };
}
