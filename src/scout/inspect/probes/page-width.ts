import type { SceneTools } from './scene.js';
import type { Subject } from './subjects.js';

/** Something that sticks out of the side of the page while its parent does not. */
export interface Overhang {
  element: Subject;
  pixels: number;
  /** It is a run of text with nowhere to break, and `element` is the block that holds it. */
  text: string | undefined;
}

export interface PageWidth {
  screen: number;
  /** The page is built to be read sideways. */
  isSideways: boolean;
  overhangs: Overhang[];
}

/** Runs in the page. */
export async function measurePageWidth(kit: SceneTools, ignore: readonly string[]): Promise<PageWidth> {
  const { clientWidth: screen, scrollWidth, scrollHeight, clientHeight } = kit.page;
  const content = kit.pageScrolls('x') ? scrollWidth : screen;
  const body = document.body as HTMLElement | null;
  if (!body || content <= screen + 1) return { screen, isSideways: false, overhangs: [] };

  const isRightToLeft = kit.styleOf(body).direction === 'rtl';
  const beyond = ({ left, right }: DOMRect) => (isRightToLeft ? -(left + scrollX) : right + scrollX - screen);
  const isInline = (element: Element) => kit.styleOf(element).display === 'inline' && !element.matches(RIGID);
  const RIGID = 'table, img, pre, video, iframe, canvas, svg, input, select, textarea';
  const range = document.createRange();
  const found: { element: Element; pixels: number; text?: string }[] = [];

  /** A wrapper grows with the table or picture in it, and that is the thing to fix. */
  function causeIn(wrapper: Element): Element {
    const { width } = wrapper.getBoundingClientRect();
    const stretches = (inner: Element) => {
      const own = inner.getBoundingClientRect().width;
      return own > screen && own > width - 100 && kit.clipperOf(inner) === kit.clipperOf(wrapper);
    };
    return wrapper.matches(RIGID) ? wrapper : ([...wrapper.querySelectorAll(RIGID)].find(stretches) ?? wrapper);
  }

  function search(element: Element, block: Element): void {
    const { display, position } = kit.styleOf(element);
    if (display === 'none' || position === 'fixed') return;
    const pixels = beyond(element.getBoundingClientRect());
    if (pixels > 1 && !isInline(element)) {
      const isContained = kit.clipperOf(element) !== undefined && kit.clipperOf(element) !== document.documentElement;
      if (!isContained) found.push({ element: causeIn(element), pixels });
      return;
    }
    if (kit.clips(element) && kit.overflowOf(element, 'x') !== 'shows') return;
    const holder = isInline(element) || display === 'contents' ? block : element;
    if (holder === element && element !== body && element.scrollWidth <= element.clientWidth) return;
    const assigned = (element as Partial<HTMLSlotElement>).assignedNodes?.() ?? [];
    for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) search(child as Element, holder);
      if (child.nodeType !== Node.TEXT_NODE || !child.nodeValue?.trim()) continue;
      range.selectNodeContents(child);
      const pixels = beyond(range.getBoundingClientRect());
      if (pixels > 1) found.push({ element: holder, pixels, text: kit.tidy(child.nodeValue, 400) });
    }
  }

  search(body, body);
  if (found.length === 0) found.push({ element: body, pixels: content - screen });
  const widest = found
    .filter(({ element }) => !kit.isIgnored(element, ignore) && !kit.isMoving(element))
    .sort((a, b) => b.pixels - a.pixels)
    .slice(0, 30);
  const { scrollSnapType } = kit.styleOf(document.documentElement);
  return {
    screen,
    isSideways:
      /^(?:x|inline)/.test(scrollSnapType) ||
      kit.styleOf(body).writingMode !== 'horizontal-tb' ||
      (screen > 800 && content >= 2 * screen && scrollHeight <= clientHeight && widest.length > 1),
    overhangs: (await kit.keepStill(widest, ({ element }) => [element])).map(({ element, pixels, text }) => ({
      element: kit.subjectOf(element),
      pixels: Math.round(Math.min(pixels, content - screen)),
      text,
    })),
  };
}
