import type { Kit } from '../../../browser/page-kit.js';
import type { ElementRef } from '../../../findings/step.js';

export interface Layer extends ElementRef {
  signature: string;
}

/** What lies over the page, and keeps the visitor from it. */
export interface Overlay {
  dialog?: (Layer & { closers: ElementRef[]; offersMore: boolean }) | undefined;
  /** A layer that takes every click and shows nothing. */
  backdrop?: Layer | undefined;
  /** The page is longer than the screen and cannot be scrolled, or takes no clicks. */
  isLocked: boolean;
}

/** Runs in the page. */
export function readOverlay(kit: Kit): Overlay {
  const CLOSES =
    /^(?:close|cancel|dismiss|done|ok(?:ay)?|got it|no\b|not now|never ?mind|(?:go )?back|keep|exit|schließen|abbrechen|fermer|annuler|cerrar|cancelar)|^[×✕✖✗╳x]$/i;
  const CLICKABLE = 'button, a, [role=button], input:is([type=button], [type=submit]), [onclick], [class*=close i]';
  const all = kit.elements();
  const spots = [0.02, 0.5, 0.98].flatMap((x) =>
    [0.3, 0.97].map((y) => [x * innerWidth - 8, y * innerHeight] as const),
  );
  const fills = (at: Element) => {
    const { width, height } = at.getBoundingClientRect();
    return width >= innerWidth * 0.95 && height >= innerHeight * 0.95 && getComputedStyle(at).position === 'fixed';
  };
  const covers = spots.map(([x, y]) => {
    const hit = document.elementFromPoint(Math.max(x, 1), y);
    return hit ? kit.lineage(hit).find((at) => !at.matches('html, body') && fills(at)) : undefined;
  });
  // An app's own shell may be fixed to the screen too.
  const cover = covers.find((at) => at && !at.matches('main, :has(main, nav, canvas)'));
  const isCovered = cover !== undefined && covers.filter(Boolean).length >= 3;
  const onScreen = (at: Element) => {
    const { left, right, top, bottom } = at.getBoundingClientRect();
    return kit.isVisible(at) && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
  };
  const modal = isCovered ? 'dialog, [role=dialog], [role=alertdialog]' : 'dialog:modal, [aria-modal=true]';
  const says = (at: Element) =>
    kit.tidy((at as HTMLElement).innerText) !== '' ||
    kit.elements(at).some((part) => part.matches('img, svg, iframe, video') && kit.isVisible(part));
  const panels = isCovered ? [cover, cover.nextElementSibling, cover.previousElementSibling] : [];
  const dialog =
    all.findLast((at) => at.matches(modal) && onScreen(at) && says(at)) ??
    panels.find((at) => at && getComputedStyle(at).position === 'fixed' && onScreen(at) && says(at));

  const refOf = (at: Element) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
  const layerOf = (at: Element) => ({
    selector: kit.selectorOf(at),
    signature: kit.signatureOf(at),
    label: kit.tidy(at.getAttribute('aria-label') ?? at.querySelector('h1, h2, h3, h4, h5')?.textContent),
  });
  const [root, body] = [document.documentElement, document.body ?? document.documentElement];
  const styles = [getComputedStyle(root), getComputedStyle(body)];
  const overflow = styles.map(({ overflowY }) => overflowY).find((value) => value !== 'visible') ?? '';
  const isLocked =
    (/hidden|clip/.test(overflow) && root.scrollHeight > innerHeight + 20) ||
    styles[1]?.pointerEvents === 'none' ||
    all.some((at) => at.matches('main') && at.closest('[inert]'));
  if (!dialog) {
    const isMenuOpen = all.some(
      (at) => at.matches('[role=menu], [role=listbox], [aria-expanded=true][aria-haspopup]') && onScreen(at),
    );
    const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    const isBare = isCovered && covers.every(Boolean) && cover.contains(middle);
    return isMenuOpen ? { isLocked: false } : { backdrop: isBare ? layerOf(cover) : undefined, isLocked };
  }

  const buttons = all.filter((at) => at.matches(CLICKABLE) && kit.isVisible(at) && kit.lineage(at).includes(dialog));
  const closes = (at: Element) => CLOSES.test(kit.labelOf(at)) || /close|dismiss/i.test(`${at.id} ${at.className}`);
  const closers = buttons.filter(closes).slice(0, 3).map(refOf);
  return { dialog: { ...layerOf(dialog), closers, offersMore: !buttons.every(closes) }, isLocked };
}

/** Runs in the page: clicks beside a dialog. The backdrop of a `dialog` element has no selector to be clicked by. */
export function clickBackdrop(): void {
  for (const [clientX, clientY] of [
    [4, innerHeight / 2],
    [innerWidth - 24, innerHeight / 2],
  ] as const) {
    const hit = document.elementFromPoint(clientX, clientY);
    if (hit?.closest('a, button, input, label, [role=button]')) continue;
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      hit?.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, clientX, clientY }));
    }
    if (!hit?.checkVisibility()) return;
  }
}
