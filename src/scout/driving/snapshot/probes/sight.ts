import type { Kit } from '../../../../browser/page-kit.js';

/** Runs in the page: tells what is in the document but out of a visitor's sight or reach. */
export function sightKit(kit: Kit) {
  const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';

  /** Collapsed, shrunk for screen readers, or moved off the screen. */
  function isTucked(element: Element, style: CSSStyleDeclaration, display: string): boolean {
    const { position } = style;
    const isLoose = position === 'absolute' || position === 'fixed';
    const clips = display !== 'inline' && display !== 'contents' && style.overflow !== 'visible';
    if ((!isLoose && !clips) || element.matches('html, body')) return false;
    const { width, height, left, top, right, bottom } = element.getBoundingClientRect();
    if (clips && (width <= 1 || height <= 1)) return true;
    if (!isLoose) return false;
    if (style.getPropertyValue('clip') === 'rect(0px, 0px, 0px, 0px)' || style.clipPath === 'inset(50%)') return true;
    if (width === 0 || height === 0) return false;
    if (position === 'fixed') return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    if (right > 0 && bottom > 0) return false;
    const around = kit.lineage(element);
    const scrolled = (side: 'scrollLeft' | 'scrollTop') => around.reduce((sum, at) => sum + at[side], 0);
    return right + scrolled('scrollLeft') <= 0 || bottom + scrolled('scrollTop') <= 0;
  }

  function isOnTop(element: Element): boolean {
    const { left, top, width, height } = element.getBoundingClientRect();
    const root = element.getRootNode() as Document | ShadowRoot;
    return element.contains(root.elementFromPoint(left + width / 2, top + height / 2));
  }

  function hitAt(x: number, y: number): Element | null {
    let hit = document.elementFromPoint(x, y);
    for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
    return hit;
  }

  /** A layer over the whole screen with other content beneath it, which an app's own fixed shell has not. */
  function coverAt(x: number, y: number): Element | undefined {
    const hit = hitAt(x, y);
    const cover = (hit ? kit.lineage(hit) : []).find((at) => {
      const { width, height } = at.getBoundingClientRect();
      const fills = width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
      return fills && !at.matches('html, body') && (at.matches(DIALOG) || getComputedStyle(at).position === 'fixed');
    });
    if (!cover || cover.matches(DIALOG)) return cover;
    if (cover.matches('main, canvas, :has(main)')) return undefined;
    const around = kit.lineage(cover);
    const isOther = (at: Element) => !around.includes(at) && !cover.contains(at) && at.textContent.trim() !== '';
    const heights = [10, 30, 60, 120, 240, innerHeight / 2];
    const beneath = heights.flatMap((down) => document.elementsFromPoint(innerWidth / 2, down));
    return beneath.some(isOther) ? cover : undefined;
  }

  /** The dialog that keeps the visitor from the rest of the page. One that only claims to be modal does not. */
  function findModal(): Element | undefined {
    const corner = hitAt(2, innerHeight / 2);
    const native = corner && kit.closest(corner, 'dialog:modal');
    if (native) return native;
    const cover = coverAt(2, innerHeight / 2) ?? coverAt(innerWidth - 20, innerHeight / 2);
    const isNumb = document.body !== null && getComputedStyle(document.body).pointerEvents === 'none';
    if (!cover && !isNumb) return undefined;
    const isUp = (at: Element) => kit.isVisible(at) && isOnTop(at);
    const declared = kit.elements().findLast((at) => at.matches(`${DIALOG}, [role=menu], [role=listbox]`) && isUp(at));
    const panels = [cover, cover?.nextElementSibling, cover?.previousElementSibling];
    const panel = panels.find((at) => at && (at as HTMLElement).innerText?.trim() && isUp(at));
    return (declared && (kit.closest(declared, DIALOG) ?? declared)) ?? panel ?? undefined;
  }

  function isUnderItsLike(element: Element): boolean {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = (element.getRootNode() as Document | ShadowRoot).elementFromPoint(left + width / 2, top + height / 2);
    return hit !== element && hit?.localName === element.localName;
  }

  /** Menus and toasts that belong to a dialog are often put at the end of the body, and drawn over it. */
  function floatsOnTop(element: Element): boolean {
    const floats =
      /fixed|absolute/.test(getComputedStyle(element).position) || element.matches('[role=alert], [role=status]');
    return floats && isOnTop(element);
  }

  return { isTucked, isUnderItsLike, findModal, floatsOnTop };
}
