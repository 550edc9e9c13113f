import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { messageOf } from '../base/setup-error.js';
import type { Conditions } from '../findings/conditions.js';
import type { Gesture, Point } from '../findings/step.js';
import { StepFailed } from './reaction.js';

/** A game reads its input once a frame, and would miss a press that is over at once. */
export const PRESS_MS = 60;
const DRAG_STEPS = 8;

export async function performGesture(page: Page, gesture: Gesture, { noPointer, touch }: Conditions): Promise<void> {
  if (gesture.action === 'wait') return sleep(gesture.ms);
  if (gesture.action === 'hold') return hold(page, gesture);
  if (noPointer) throw new StepFailed(gesture, 'refused', 'there is no pointer');
  const path = pathOf(gesture);
  if (touch) return stroke(page, path);
  const [first = { x: 0, y: 0 }, ...rest] = path;
  await page.mouse.move(first.x, first.y);
  if (gesture.action === 'point-at') return;
  await page.mouse.down();
  await sleep(PRESS_MS);
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** The points that the pointer passes. */
export function pathOf(gesture: Exclude<Gesture, { ms: number }>): Point[] {
  if (gesture.action !== 'drag') return [{ x: gesture.x, y: gesture.y }];
  const { from, to } = gesture;
  return Array.from({ length: DRAG_STEPS + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / DRAG_STEPS),
    y: Math.round(from.y + ((to.y - from.y) * step) / DRAG_STEPS),
  }));
}

async function hold(page: Page, gesture: Extract<Gesture, { action: 'hold' }>): Promise<void> {
  const down: string[] = [];
  try {
    for (const key of gesture.keys) {
      await page.keyboard.down(key);
      down.unshift(key);
    }
    await sleep(gesture.ms);
  } catch (error) {
    throw new StepFailed(gesture, 'refused', messageOf(error).split('\n', 1)[0]);
  } finally {
    for (const key of down) await page.keyboard.up(key);
  }
}

/** A phone zooms out of a page that was not made for it, and then the page's pixels are not the screen's. */
async function stroke(page: Page, path: readonly Point[]): Promise<void> {
  const scale = await page.evaluate(() => visualViewport?.scale ?? 1);
  const cdp = await page.context().newCDPSession(page);
  try {
    for (const [index, { x, y }] of path.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x / scale, y: y / scale }] });
      if (index === 0) await sleep(PRESS_MS);
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  } finally {
    cdp.detach().catch(() => {});
  }
}
