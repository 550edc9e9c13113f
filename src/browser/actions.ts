import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, Page } from 'playwright-core';
import { messageOf } from '../base/setup-error.js';
import type { Conditions } from '../findings/conditions.js';
import { INTO, isGesture } from '../findings/step.js';
import type { Point, Step } from '../findings/step.js';
import { aim, invitesSecondPress, scrollToEnd } from './actions-in-page.js';
import { keyFor, tabTo } from './by-keyboard.js';
import { performGesture } from './gestures.js';
import { madeUpFile } from './made-up-file.js';
import { StepFailed } from './reaction.js';

/** A step that is done to the page at hand. */
export type Action = Exclude<Step, { action: 'open' | 'intercept' }>;
type ElementAction = Extract<Action, { selector: string }>;

const RETRY_MS = 80;
/** Once an element is known to be ready, only a starved browser takes long over it. */
const OPERATE_MS = 15_000;

/** Does an action as a user would. The element gets `timeoutMs` to appear and to come within reach. */
export async function perform(
  page: Page,
  action: Action,
  timeoutMs: number,
  conditions: Conditions = {},
): Promise<void> {
  if (isGesture(action)) return performGesture(page, action, conditions);
  if (action.action === 'scroll') return page.evaluate(scrollToEnd);
  if (action.action === 'back') return goBack(page, action, timeoutMs);
  if (action.action === 'press') {
    for (let left = action.times ?? 1; left > 0; left--) await page.keyboard.press(action.key);
    return;
  }
  for (let triesLeft = Math.ceil(timeoutMs / RETRY_MS); ; triesLeft--) {
    const element = await find(page, action.selector).catch(() => undefined);
    try {
      if (!element) throw new StepFailed(action, 'missing');
      return await operate(page, element, action, conditions);
    } catch (error) {
      if (!(error instanceof StepFailed)) throw new StepFailed(action, 'refused', messageOf(error).split('\n', 1)[0]);
      if (triesLeft === 0 || error.why === 'no-keyboard') throw error;
    } finally {
      element?.dispose().catch(() => {});
    }
    await sleep(RETRY_MS);
  }
}

/** The tab's history begins with an empty page, which the page's own list leaves out. */
async function goBack(page: Page, action: Action, timeoutMs: number): Promise<void> {
  if (await page.evaluate('window.navigation?.canGoBack === false'))
    throw new StepFailed(action, 'refused', 'there is no earlier page');
  // A page that does not load is told by what the tab recorded.
  await page.goBack({ waitUntil: 'commit', timeout: timeoutMs || OPERATE_MS }).catch(() => {});
}

async function find(page: Page, selector: string): Promise<ElementHandle<Element> | undefined> {
  let element: ElementHandle<Element> | undefined;
  for (const part of selector.split(INTO)) {
    const frame = element ? await element.contentFrame() : page.mainFrame();
    const found = frame
      ? await frame.evaluateHandle((css) => document.querySelector(css), part)
      : await element?.evaluateHandle((host, css) => host.shadowRoot?.querySelector(css), part);
    element = found?.asElement() ?? undefined;
    if (!element) return undefined;
  }
  return element;
}

async function operate(
  page: Page,
  element: ElementHandle<Element>,
  action: ElementAction,
  conditions: Conditions,
): Promise<void> {
  const options = { force: true, timeout: OPERATE_MS };
  if (action.action === 'upload') return element.setInputFiles(madeUpFile(action.file), options);
  const reach = async () => {
    if (conditions.noPointer && !(await tabTo(page, element))) throw new StepFailed(action, 'no-keyboard');
  };
  if (action.action === 'focus') return conditions.noPointer ? reach() : element.focus();
  const target = await element.evaluate(aim);
  if (action.action === 'check' && target.isChecked === action.checked) return;
  if (target.isDisabled && action.action !== 'hover') throw new StepFailed(action, 'disabled');
  if (!target.isShown) throw new StepFailed(action, 'hidden');
  if (action.action === 'fill' || action.action === 'select') await reach();
  if (action.action === 'fill') return element.fill(action.value, options);
  if (action.action === 'select') {
    const index = await element.evaluate(indexOfOption, action.option);
    if (index < 0) throw new StepFailed(action, 'missing');
    await element.selectOption({ index }, options);
    return;
  }
  if (!target.point) throw new StepFailed(action, 'covered');
  await reach();
  const { x, y } = target.point;
  if (action.action === 'hover') {
    if (conditions.touch) throw new Error('a touch screen has no pointer to rest on it');
    return conditions.noPointer ? undefined : page.mouse.move(x, y);
  }
  const isDouble = action.action === 'double-click';
  if (isDouble && !conditions.noPointer && !conditions.touch) return page.mouse.dblclick(x, y, { delay: 20 });
  const isRepeated = isDouble || (conditions.impatient && (await element.evaluate(invitesSecondPress)));
  await press(page, element, target.point, conditions);
  if (!isRepeated) return;
  // The second press must not land on what the first brought up, such as a dialog's "Delete".
  const again = await element.evaluate(aim).catch(() => undefined);
  if (again?.point && !again.isDisabled) await press(page, element, again.point, conditions).catch(() => {});
}

async function press(
  page: Page,
  element: ElementHandle<Element>,
  { x, y }: Point,
  conditions: Conditions,
): Promise<void> {
  if (conditions.noPointer) {
    const key = (await tabTo(page, element)) && (await element.evaluate(keyFor));
    if (key) await page.keyboard.press(key);
  } else if (conditions.touch) {
    const view = await page.evaluate(() => ({ x: visualViewport?.offsetLeft ?? 0, y: visualViewport?.offsetTop ?? 0 }));
    await page.touchscreen.tap(x - view.x, y - view.y);
  } else {
    await page.mouse.click(x, y);
  }
}

function indexOfOption(select: Element, wanted: string): number {
  const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
  const labels = [...select.querySelectorAll('option')].map(({ label }) => tidy(label));
  const exact = labels.indexOf(tidy(wanted));
  return exact < 0 ? labels.findIndex((label) => label.startsWith(tidy(wanted))) : exact;
}
