import { invitesSecondPress } from '../../browser/actions-in-page.js';
import { ARROWS, focusFrom, keyFor, MOST_ARROWS, MOST_TABS } from '../../browser/by-keyboard.js';
import { markAsSynthetic, seedRandom, SLOW_NETWORK } from '../../browser/conditions.js';
import { pathOf, PRESS_MS } from '../../browser/gestures.js';
import type { Conditions } from '../../findings/conditions.js';
import type { Gesture, Step } from '../../findings/step.js';
import type { Script } from './checker.js';
import { literal } from './code.js';

const HELPERS = {
  tabTo: `/** Moves the focus to a control with Tab, and with the arrows inside a group. */
async function tabTo(page: Page, control: ReturnType<Page['locator']>) {
  const arrows = ${JSON.stringify(ARROWS)}.flatMap((arrow) => Array(${MOST_ARROWS}).fill(arrow));
  for (let presses = 0; presses < ${MOST_TABS}; presses++) {
    const where = await control.evaluate(focusFrom);
    if (where === 'there') return;
    await page.keyboard.press((where === 'group' && arrows.shift()) || 'Tab');
  }
  throw new Error(\`The keyboard does not reach \${control}\`);
}

${String(focusFrom)}`,
  pressByKeyboard: `async function pressByKeyboard(page: Page, control: ReturnType<Page['locator']>) {
  await tabTo(page, control);
  const key = await control.evaluate(keyFor);
  if (key) await page.keyboard.press(key);
}

${String(keyFor)}`,
  pressTwice: `/** Presses a button again at once, if it is still there to be pressed. */
async function pressTwice(control: ReturnType<Page['locator']>, how: 'click' | 'tap') {
  const element = await control.elementHandle();
  const isPressedAgain = await control.evaluate(invitesSecondPress);
  await control[how]();
  if (isPressedAgain && (await element?.isEnabled().catch(() => false))) await element?.[how]({ timeout: 500 }).catch(() => {});
}

${String(invitesSecondPress)}`,
  stroke: `/** Puts a finger on the screen, moves it through the points and lifts it. */
async function stroke(page: Page, points: number[][]) {
  const scale = await page.evaluate(() => visualViewport?.scale ?? 1);
  const cdp = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    const type = index === 0 ? 'touchStart' : 'touchMove';
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x / scale, y: y / scale }] });
    if (index === 0) await page.waitForTimeout(${PRESS_MS});
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}`,
};

/** The functions that a test's body calls. */
export function helpersFor(body: string): string[] {
  const calls = body.replace('await pressByKeyboard(', '$& await tabTo(');
  return Object.entries(HELPERS).flatMap(([name, code]) => (calls.includes(`await ${name}(`) ? [code] : []));
}

/** What a test does before it opens the page. */
export function setUpCode(conditions: Conditions | undefined): string[] {
  if (!conditions) return [];
  const { seed, slowNetwork } = conditions;
  return [
    `await page.addInitScript(${String(markAsSynthetic)});`,
    ...(seed === undefined ? [] : [`await page.addInitScript(${String(seedRandom)}, ${seed});`]),
    ...(slowNetwork
      ? [
          'const network = await page.context().newCDPSession(page);',
          "await network.send('Network.enable');",
          `await network.send('Network.emulateNetworkConditions', ${JSON.stringify(SLOW_NETWORK)});`,
        ]
      : []),
  ];
}

/** A step as its conditions have it done. `usual` is the code without them. */
export function codeUnder(conditions: Conditions, step: Step, locate: Script['locate'], usual: string): string {
  if (!('selector' in step) || step.action === 'upload') return usual;
  const control = locate(step);
  if (conditions.noPointer) {
    const press = `await pressByKeyboard(page, ${control});`;
    const reach = `await tabTo(page, ${control});`;
    if (step.action === 'check') return `if ((await ${control}.isChecked()) !== ${step.checked}) ${press}`;
    if (step.action === 'double-click') return `${press}\nawait page.keyboard.press('Enter');`;
    if (step.action === 'click') return press;
    return step.action === 'fill' || step.action === 'select' ? `${reach}\n${usual}` : reach;
  }
  if (step.action !== 'click') return usual;
  const how = conditions.touch ? 'tap' : 'click';
  return conditions.impatient ? `await pressTwice(${control}, '${how}');` : `await ${control}.${how}();`;
}

export function gestureCode(gesture: Gesture, { touch }: Conditions): string {
  if (gesture.action === 'wait') return `await page.waitForTimeout(${gesture.ms});`;
  if (gesture.action === 'hold') {
    const each = (way: string) => gesture.keys.map((key) => `await page.keyboard.${way}(${literal(key)});`);
    return [...each('down'), `await page.waitForTimeout(${gesture.ms});`, ...each('up').reverse()].join('\n');
  }
  const path = pathOf(gesture);
  if (touch) return `await stroke(page, ${JSON.stringify(path.map(({ x, y }) => [x, y]))});`;
  if (gesture.action === 'point-at') return `await page.mouse.move(${gesture.x}, ${gesture.y});`;
  if (gesture.action === 'click-at')
    return `await page.mouse.click(${gesture.x}, ${gesture.y}, { delay: ${PRESS_MS} });`;
  const { from, to } = gesture;
  return `await page.mouse.move(${from.x}, ${from.y});
await page.mouse.down();
await page.waitForTimeout(${PRESS_MS});
await page.mouse.move(${to.x}, ${to.y}, { steps: ${path.length - 1} });
await page.mouse.up();`;
}
