import type { Kit } from '../../../browser/page-kit.js';

/** What is on screen, in brief. */
export interface View {
  /** Equal for two moments at which the page shows the same, numbers aside. */
  print: number;
  /** How many elements are shown that were not when `remember` was last set. */
  newElements: number;
  /** The kinds of those elements. */
  newShapes: string[];
  canScroll: boolean;
}

/** Runs in the page. */
export function readView(kit: Kit, remember: boolean): View {
  const KEY = Symbol.for('outrider.shown');
  const earlier = Reflect.get(window, KEY) as WeakSet<Element> | undefined;
  const inFrames = (root: ParentNode): Element[] =>
    kit.elements(root).flatMap((at) => {
      const inner = (at as HTMLIFrameElement).contentDocument;
      return inner ? [at, ...inFrames(inner)] : [at];
    });
  const shown = inFrames(document).filter((at) =>
    at.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  if (remember) Reflect.set(window, KEY, new WeakSet(shown));

  let print = 0;
  for (const element of shown) {
    const texts = [...element.childNodes].map(({ nodeValue }) => nodeValue?.replace(/\d+/g, '') ?? '');
    const words = `${element.localName}${element.matches(':disabled')}${texts.join('')}`;
    for (let at = 0; at < words.length; at++) print = (Math.imul(print, 31) + words.charCodeAt(at)) | 0;
  }
  const fresh = remember ? [] : shown.filter((at) => !earlier?.has(at));
  const shapeOf = (at: Element) => at.localName + (kit.markOf(at) || (kit.classesOf(at)[0] ?? ''));
  const scrolls = (at: Element) =>
    at.clientHeight >= 150 &&
    at.scrollHeight > at.clientHeight + 20 &&
    (at === document.scrollingElement || /auto|scroll/.test(getComputedStyle(at).overflowY));
  return {
    print,
    newElements: fresh.length,
    newShapes: [...new Set(fresh.slice(0, 500).map(shapeOf))].sort(),
    canScroll: shown.some(scrolls),
  };
}

/** Runs in the page: for each selector, whether its element has come into view since `readView` remembered. */
export function areNew(kit: Kit, selectors: string[]): boolean[] {
  const earlier = Reflect.get(window, Symbol.for('outrider.shown')) as WeakSet<Element> | undefined;
  return selectors.map((selector) => {
    const element = kit.resolve(selector);
    return element !== undefined && !element.matches('html, body') && !earlier?.has(element);
  });
}
