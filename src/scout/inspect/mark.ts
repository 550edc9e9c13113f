import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Viewport } from '../../findings/finding.js';

export interface Mark {
  selector?: string | undefined;
  viewport: Viewport;
  caption: string;
}

type Overlay = HTMLElement & { restore?: () => void };

/** A screenshot with the element outlined and captioned. The tab is left at desktop width, scrolled as it was. */
export async function markedScreenshot(tab: Tab, { selector, viewport, caption }: Mark): Promise<Uint8Array> {
  try {
    if (viewport !== 'desktop') await tab.resize(viewport);
    await inPage(tab, drawMark, { selector, caption: caption.replaceAll('`', '') });
    return await tab.screenshot();
  } finally {
    // A page that has moved on took the mark with it, but the tab's width lasts into the next page.
    await inPage(tab, () => document.querySelector<Overlay>('outrider-mark')?.restore?.()).catch(() => {});
    if (viewport !== 'desktop') await tab.resize('desktop');
  }
}

/** Styles go through the CSSOM and text through `textContent`, which no Content Security Policy forbids. */
function drawMark(kit: Kit, { selector, caption }: Omit<Mark, 'viewport'>): void {
  const COLOUR = '#d6004c';
  const MARGIN = 4;
  const scrolled: [Element, number, number][] = [];

  /** Scrolls only what a user can: moving a box that hides its overflow would undo the defect on show. */
  function reveal(element: Element): void {
    const { documentElement, body, scrollingElement, defaultView } = element.ownerDocument;
    const ancestors = kit.lineage(element).slice(1);
    const before = ancestors.map((at): [Element, number, number] => [at, at.scrollLeft, at.scrollTop]);
    scrolled.push(...before);
    const isTall = element.getBoundingClientRect().height > innerHeight;
    element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
    for (const [at, left, top] of before) {
      const { overflowX, overflowY } = getComputedStyle(at);
      const isPage = at === documentElement || at === body || at === scrollingElement;
      if (isPage || overflowX === 'hidden') at.scrollTo({ left, behavior: 'instant' });
      if (!isPage && overflowY === 'hidden') at.scrollTo({ top, behavior: 'instant' });
    }
    if (defaultView?.frameElement) reveal(defaultView.frameElement);
  }

  function rememberFrames(element: Element): void {
    const frame = element.ownerDocument.defaultView?.frameElement;
    if (!frame) return;
    for (const at of kit.lineage(frame)) scrolled.push([at, at.scrollLeft, at.scrollTop]);
    rememberFrames(frame);
  }

  function placeOf(element: Element): DOMRect {
    const box = element.getBoundingClientRect();
    const frame = element.ownerDocument.defaultView?.frameElement;
    if (!frame) return box;
    const { x, y } = placeOf(frame);
    return new DOMRect(box.x + x + frame.clientLeft, box.y + y + frame.clientTop, box.width, box.height);
  }

  /** The span on one axis, at least big enough to see and pulled into view. */
  function fit(start: number, end: number, room: number): [number, number] {
    const from = Math.max(MARGIN, Math.min(start - MARGIN, room - MARGIN - 20));
    return [from, Math.min(room - MARGIN, Math.max(end + MARGIN, from + 20))];
  }

  const overlay: Overlay = document.createElementNS('http://www.w3.org/1999/xhtml', 'outrider-mark');
  overlay.style.cssText = 'all:initial!important;position:fixed!important;inset:0!important;direction:ltr!important';
  overlay.restore = () => {
    overlay.remove();
    for (const [at, left, top] of scrolled.reverse()) at.scrollTo({ left, top, behavior: 'instant' });
  };
  const shadow = overlay.attachShadow({ mode: 'closed' });
  const add = (css: string) => {
    const part = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
    part.style.cssText = `position:absolute;box-sizing:border-box;${css}`;
    return shadow.appendChild(part);
  };

  const named = selector ? kit.resolve(selector) : undefined;
  const drawn = named && kit.lineage(named).find((at) => at.getClientRects().length > 0);
  const target = drawn?.matches('html, body') ? undefined : drawn;
  if (target) {
    rememberFrames(target);
    reveal(target);
  }
  document.documentElement.append(overlay);
  // The top layer is the only place above a modal dialog.
  overlay.popover = 'manual';
  overlay.showPopover();

  const { clientWidth: width, clientHeight: height } = overlay;
  const label = add(`z-index:1;padding:6px 10px;background:${COLOUR};color:#fff;overflow-wrap:anywhere;
    font:600 14px/1.35 system-ui,sans-serif`);
  label.textContent = caption.slice(0, 240);
  if (!target) {
    label.style.inset = 'auto 0 0 0';
    return;
  }

  const box = placeOf(target);
  const [left, right] = fit(box.left, box.right, width);
  const [top, bottom] = fit(box.top, box.bottom, height);
  const sides = { '← ': box.right <= 0, '→ ': box.left >= width, '↑ ': box.bottom <= 0, '↓ ': box.top >= height };
  const arrow = Object.entries(sides).find(([, isBeyond]) => isBeyond)?.[0];
  if (arrow) label.prepend(`${arrow}Off screen: `);
  add(`left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;border-radius:4px;
    border:3px ${arrow ? 'dashed' : 'solid'} ${COLOUR};box-shadow:0 0 0 2px #fff,0 0 0 100vmax rgb(0 0 0/.12)`);

  Object.assign(label.style, { width: 'max-content', maxWidth: `${Math.min(560, width - 2 * MARGIN)}px` });
  const above = top - label.offsetHeight - MARGIN;
  label.style.top = `${above >= 0 ? above : Math.min(bottom + MARGIN, height - label.offsetHeight - MARGIN)}px`;
  label.style.left = `${Math.min(left, width - label.offsetWidth - MARGIN)}px`;
}
