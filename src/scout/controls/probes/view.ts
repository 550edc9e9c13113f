import type { Kit } from '../../../browser/page-kit.js';

/** What is on screen, in brief. */
export interface View {
  /** Equal for two moments at which the page shows the same, numbers aside. */
  print: number;
  /** How many elements are shown that were not when `remember` was last set. */
  newElements: number;
  /** How many of those are neither a passing notice nor stand in for one of their kind that has gone. */
  addedElements: number;
  /** The box around the new elements that take the focus. */
  newStopsIn?: string | undefined;
  canScroll: boolean;
  /** It is made for phones too, and may keep a control for them. */
  mayDifferOnPhone: boolean;
}

/** Runs in the page. */
export function readView(kit: Kit, remember: boolean): View {
  const KEY = Symbol.for('outrider.shown');
  const NOTICE = '[role=status], [role=alert], [role=tooltip], [class*=toast i], [class*=snackbar i]';
  const STOP = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';
  const earlier = Reflect.get(window, KEY) as Set<Element> | undefined;
  const inFrames = (root: ParentNode): Element[] =>
    kit.elements(root).flatMap((at) => {
      const inner = (at as HTMLIFrameElement).contentDocument;
      return inner ? [at, ...inFrames(inner)] : [at];
    });
  const shown = inFrames(document).filter((at) =>
    at.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  if (remember) Reflect.set(window, KEY, new Set(shown));

  let print = 0;
  for (const element of shown) {
    const texts = [...element.childNodes].map(({ nodeValue }) => nodeValue?.replace(/\d+/g, '') ?? '');
    const words = `${element.localName}${element.matches(':disabled')}${texts.join('')}`;
    for (let at = 0; at < words.length; at++) print = (Math.imul(print, 31) + words.charCodeAt(at)) | 0;
  }
  const fresh = remember ? [] : shown.filter((at) => !earlier?.has(at));
  const shapeOf = (at: Element) => `${at.localName} ${at.id} ${at.classList.item(0)}`;
  const stillShown = new Set(fresh.length > 0 ? shown : earlier);
  const gone = new Map<string, number>();
  const tally = (at: Element, by: number) =>
    gone.set(shapeOf(at), (gone.get(shapeOf(at)) ?? 0) + by).get(shapeOf(at)) ?? 0;
  for (const at of earlier ?? []) if (!stillShown.has(at)) tally(at, 1);
  const added = fresh.filter((at) => tally(at, -1) < 0 && !at.closest(NOTICE));
  const stops = fresh.filter((at) => at.matches(STOP) && at.ownerDocument === document);
  const around = (at: Element | undefined) => (at ? kit.lineage(at) : []);
  const box = around(stops[0]).find((at) => around(stops.at(-1)).includes(at));
  // A script may draw a phone's controls only at that width, so a page that scripts lay out is tried too.
  const mayKeepControl = () =>
    [
      ...document.querySelectorAll(
        'button, summary, input[type=checkbox], [role=button], [aria-controls], [onclick], [class*=burger i]',
      ),
    ].some((at) => !at.checkVisibility() && !at.closest('dialog, [hidden]')) ||
    shown.slice(0, 20).some((at) => Object.keys(at).some((key) => /^__(?:react|vue|ng)/.test(key)));
  const scrolls = (at: Element) =>
    at.clientHeight >= 150 &&
    at.scrollHeight > at.clientHeight + 20 &&
    (at === document.scrollingElement || /auto|scroll/.test(getComputedStyle(at).overflowY));
  return {
    print,
    newElements: fresh.length,
    addedElements: added.length,
    newStopsIn: box && kit.selectorOf(box),
    canScroll: remember && shown.some(scrolls),
    mayDifferOnPhone:
      remember && document.querySelector('meta[name=viewport][content*=device-width]') !== null && mayKeepControl(),
  };
}

/** Runs in the page: for each selector, whether its element has come into view since `readView` remembered. */
export function areNew(kit: Kit, selectors: string[]): boolean[] {
  const earlier = Reflect.get(window, Symbol.for('outrider.shown')) as Set<Element> | undefined;
  return selectors.map((selector) => {
    const element = kit.resolve(selector);
    return element !== undefined && !element.matches('html, body') && !earlier?.has(element);
  });
}
