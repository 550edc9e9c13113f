import type { ElementHandle, Page } from 'playwright-core';

export const MOST_TABS = 500;
export const MOST_ARROWS = 40;
export const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
/** A date field, or another site's frame, keeps the focus for several presses. */
const MOST_STAYS = 30;

/** Moves the focus to an element with Tab, and with the arrows inside a group. False if it never gets there. */
export async function tabTo(page: Page, element: ElementHandle<Element>): Promise<boolean> {
  const tour = await element.evaluateHandle(() => ({ stops: [] as unknown[], stays: 0 }));
  try {
    for (let presses = 0; presses < MOST_TABS; presses++) {
      const where = await element.evaluate(focusFrom);
      if (where === 'there' || (where === 'group' && (await arrowTo(page, element)))) return true;
      if (await tour.evaluate(hasComeRound, MOST_STAYS)) return false;
      await page.keyboard.press('Tab');
    }
    return false;
  } finally {
    tour.dispose().catch(() => {});
  }
}

async function arrowTo(page: Page, element: ElementHandle<Element>): Promise<boolean> {
  for (const arrow of ARROWS) {
    for (let presses = 0; presses < MOST_ARROWS; presses++) {
      await page.keyboard.press(arrow);
      const where = await element.evaluate(focusFrom);
      if (where !== 'group') return where === 'there';
    }
  }
  return false;
}

/** Runs in the page: whether the focus is on an element, elsewhere in its group, or away. */
export function focusFrom(element: Element): 'there' | 'group' | 'away' {
  const target = element.closest('label')?.control ?? element;
  const focused = (target.getRootNode() as Document).activeElement;
  if (!focused || focused === document.body || !document.hasFocus()) return 'away';
  const pointedAt = document.getElementById(focused.getAttribute('aria-activedescendant') ?? '');
  const control = target.closest('a[href], button, summary, [role=button], [role=link], [role=tab], [role=option]');
  const isWrapper = target.contains(focused) && target.textContent?.trim() === focused.textContent?.trim();
  if (isWrapper || [focused, pointedAt].some((at) => at && (at === target || at === control))) return 'there';
  const radios = [target, focused].map((at) => at.matches('[type=radio]') && at.getAttribute('name'));
  const group = target.closest(
    '[role=tablist], [role=radiogroup], [role=menu], [role=menubar], [role=listbox], [role=toolbar], [role=tree]',
  );
  if (radios[0]) return radios[0] === radios[1] ? 'group' : 'away';
  const isRoving = (control ?? target).getAttribute('tabindex') === '-1';
  return (isRoving && group?.contains(focused)) || pointedAt?.parentElement?.contains(target) ? 'group' : 'away';
}

/** Runs in the page: the key that works an element. */
export function keyFor(element: Element): string {
  const target = element.closest('label')?.control ?? element;
  const isTicked = target.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]');
  // Enter in a field would send its form, which a click does not.
  const isField = target.matches(
    'textarea, select, input:not([type=button], [type=submit], [type=reset], [type=image], [type=file])',
  );
  return isTicked ? 'Space' : isField || (target as HTMLElement).isContentEditable ? '' : 'Enter';
}

/** Runs in the page. A stop may be met twice before all are seen, since the first may be one that Tab skips. */
function hasComeRound(tour: { stops: unknown[]; stays: number }, mostStays: number): boolean {
  let focused = (window.frameElement?.ownerDocument ?? document).activeElement;
  for (let inner = focused; inner;) {
    focused = inner;
    inner = (inner.shadowRoot ?? (inner as HTMLIFrameElement).contentDocument)?.activeElement ?? null;
  }
  if (focused === tour.stops.at(-1)) return ++tour.stays > mostStays;
  tour.stays = 0;
  tour.stops.push(focused);
  return tour.stops.filter((stop) => stop === focused).length > 2;
}
