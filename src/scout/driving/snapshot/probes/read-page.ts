import type { Reading } from '../reading.js';
import type { Place } from './pen.js';
import type { SnapshotTools } from './toolbox.js';

/** Runs in the page: one walk over what is drawn. Returns a `Reading` as JSON, which travels far faster than objects. */
export function readPage(kit: SnapshotTools, known: number[]): string {
  const MOST_LINES = 20_000;
  const SKIPPED = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist', 'defs', 'title', 'desc']);
  const modal = kit.findModal();
  const aroundModal = new Set(modal ? kit.lineage(modal) : []);
  const target = document.querySelector(':target');
  let isPictorial = false;

  /** Writes what has no text of its own. Tells whether the element was such a thing. */
  function readEmbedded(element: Element, place: Place): boolean {
    const tag = element.localName;
    if (!/^(?:img|video|audio|iframe|frame|progress|meter|canvas)$/.test(tag)) return false;
    if (place.isMute) return true;
    const inner = (element as HTMLIFrameElement).contentDocument?.body;
    if (inner) {
      visit(inner, { ...place, isOneLine: false }, 0);
      return true;
    }
    const name = kit.givenName(element) || element.getAttribute('alt') || element.getAttribute('title') || '';
    const { value } = element as HTMLProgressElement;
    if (name || (tag !== 'img' && tag !== 'canvas')) kit.write({ role: tag, name, value: value?.toString() }, place);
    return true;
  }

  function placeOf(element: Element, style: CSSStyleDeclaration, outer: Place): Place {
    const place = { ...outer };
    place.points = style.cursor === 'pointer';
    if (outer.isBehind && (element === modal || (!aroundModal.has(element) && kit.floatsOnTop(element)))) {
      Object.assign(place, { isBehind: false, isDisabled: false, zone: 'dialog', isOneLine: false });
    }
    place.isClear ||= style.opacity === '0' && element.getAnimations().length === 0;
    place.isInLabel ||= element.localName === 'label' && kit.namesItsField(element as HTMLLabelElement);
    place.isMute = place.isClear || place.isInLabel || style.visibility !== 'visible';
    place.isDisabled ||= element.hasAttribute('inert') || element.getAttribute('aria-disabled') === 'true';
    return place;
  }

  /** Returns whether the element is one of a run of rows or cards. */
  function visit(element: Element, outer: Place, itemsBefore: number): boolean {
    if (SKIPPED.has(element.localName) || kit.lines.length >= MOST_LINES) return false;
    if (element === target) kit.markTarget();
    const style = getComputedStyle(element);
    const { display } = style;
    const isHidden = display === 'none' || (kit.isTucked(element, style, display) && !aroundModal.has(element));
    if (isHidden && element.localName !== 'input') return false;
    const place = placeOf(element, style, outer);
    const isBlock = !/^(?:inline|contents|none|ruby|math)/.test(display) || element.localName === 'br';
    const isItem = isBlock && kit.isItem(element);
    if (isBlock || element.hasAttribute('role')) {
      place.zone = kit.zoneOf(element, place.zone);
      place.heading = kit.headingOf(element) ?? outer.heading;
      place.keepsBreaks = style.whiteSpace.startsWith('pre');
      place.isOneLine ||= kit.isOneLine(element, style, display);
    }
    if (isItem)
      Object.assign(place, {
        item: element,
        nth: Math.max(outer.nth ?? 0, element.nextElementSibling ? itemsBefore + 1 : 1),
      });
    const standsApart = isBlock || (display !== 'inline' && display !== 'contents');
    const separate = () => (isBlock && !outer.isOneLine ? kit.endLine() : kit.write(' ', place));
    if (standsApart) separate();
    if (place.isBehind) readChildren(element, place);
    else readElement(element, style, place, outer, isHidden);
    if (standsApart) separate();
    return isItem;
  }

  function readElement(element: Element, style: CSSStyleDeclaration, place: Place, outer: Place, isHidden: boolean) {
    if (/^(?:canvas|video|img|svg)$/.test(element.localName))
      isPictorial ||= element.clientWidth * element.clientHeight > (innerWidth * innerHeight) / 4;
    if (kit.readControl(element, style, place, outer, isHidden)) return;
    if (!isHidden && !readEmbedded(element, place) && !/^(?:select|textarea)$/.test(element.localName))
      readChildren(element, place);
  }

  function readChildren(element: Element, place: Place): void {
    const hasCells = place.isOneLine && !place.isBehind && kit.isRow(element);
    let [items, cells] = [0, 0];
    for (const node of kit.childrenOf(element)) {
      if (node.nodeType === Node.ELEMENT_NODE) {
        if (hasCells && (node as Element).checkVisibility() && cells++ > 0) kit.write(' | ', place);
        if (visit(node as Element, place, items)) items++;
      } else if (node.nodeType === Node.TEXT_NODE && !place.isMute && !place.isBehind)
        readText((node as Text).data, place);
    }
  }

  function readText(text: string, place: Place): void {
    if (!place.keepsBreaks || place.isOneLine) return kit.write(text, place);
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) kit.endLine();
      kit.write(piece, place);
    }
  }

  visit(document.body ?? document.documentElement, { ...kit.outermost, isBehind: modal !== undefined }, 0);
  const reading: Reading = {
    documentId: kit.documentId,
    url: location.href,
    title: document.title,
    lines: kit.lines,
    isBlocked: modal !== undefined,
    isPictorial,
    isEndless: kit.lines.length >= MOST_LINES,
    gone: known.filter((key) => !kit.elementAt(key)),
  };
  return JSON.stringify(reading);
}
