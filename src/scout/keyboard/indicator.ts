import type { Tab } from '../../browser/tab.js';
import type { FocusTools } from './focus-tools.js';
import { focusKit, putFocusOn } from './toolbox.js';

/** `unsure`: Tab does not reach the control, something covers it, or the page changes by itself. */
export type Indicator = 'shown' | 'missing' | 'unsure';

const MOST_COMPARISONS = 3;

/** Tabs to a control, and compares the whole window with and without the focus on it. */
export async function watchIndicator(tab: Tab, selector: string): Promise<Indicator> {
  let withFocus = await pictureFocused(tab, selector);
  for (let left = MOST_COMPARISONS; withFocus && left > 0; left--) {
    if (!(await focusKit().run(tab, dropFocus))) break;
    if (Buffer.compare(withFocus, await tab.screenshot()) === 0) return 'missing';
    // A banner that arrives between two pictures is a difference too, but one that the focus does not undo.
    const again = await pictureFocused(tab, selector);
    if (again && Buffer.compare(withFocus, again) === 0) return 'shown';
    withFocus = again;
  }
  return 'unsure';
}

async function pictureFocused(tab: Tab, selector: string): Promise<Uint8Array | undefined> {
  await focusKit().run(tab, stopLoops);
  if (!(await putFocusOn(tab, selector))) return undefined;
  for (const key of await focusKit().run(tab, keysAwayAndBack)) await tab.press(key);
  return (await focusKit().run(tab, presentFocused, selector)) ? tab.screenshot() : undefined;
}

/** Runs in the page: a spinner elsewhere would make any two pictures differ. */
function stopLoops(kit: FocusTools): void {
  kit.focused()?.blur();
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.pause();
  }
}

/** Runs in the page. Past either end of the document lies the browser, from which the way back is not certain. */
function keysAwayAndBack(kit: FocusTools): string[] {
  const stops = kit.tabStops();
  if (stops.length === 1) return ['Shift'];
  return stops[0] === kit.focused() ? ['Tab', 'Shift+Tab'] : ['Shift+Tab', 'Tab'];
}

/** Runs in the page: brings the control into view. False unless it has the focus and can be seen. */
async function presentFocused(kit: FocusTools, selector: string): Promise<boolean> {
  const element = kit.resolve(selector);
  const face = element && kit.faceOf(element);
  if (!face) return false;
  face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  await kit.pause(150);
  for (const root of new Set([document, face.getRootNode()])) kit.finishTransitions(root);
  const { x, y, width, height } = face.getClientRects()[0] ?? new DOMRect();
  const onTop = (face.getRootNode() as Document | ShadowRoot).elementFromPoint(x + width / 2, y + height / 2);
  return kit.focused() === element && onTop !== null && kit.lineage(onTop).includes(face);
}

/** Runs in the page. False if a script puts the focus back. */
async function dropFocus(kit: FocusTools): Promise<boolean> {
  const element = kit.focused();
  element?.blur();
  await kit.pause(150);
  for (const root of new Set([document, element?.getRootNode()])) kit.finishTransitions(root);
  return kit.focused() === undefined;
}
