import type { SubjectTools } from './subjects.js';

export type Axis = 'x' | 'y';

/** An edge that hides part of something, and that no scrolling gets past. */
export interface Cut {
  /** The box that hides its overflow, the fixed panel that runs off the screen, or the root element. */
  box: Element;
  by: 'box' | 'screen' | 'page';
  axis: Axis;
  /** The stretch of that axis that can be seen. */
  from: number;
  to: number;
  hiddenPixels: number;
  hiddenShare: number;
}

export type GeometryTools = SubjectTools & ReturnType<typeof geometryTools>;

/** Runs in the page: works out what a user can and cannot scroll to. */
export function geometryTools(kit: SubjectTools) {
  const root = document.documentElement;
  const page = document.scrollingElement ?? root;
  const styles = new Map<Element, CSSStyleDeclaration>();
  const clippers = new Map<Element, Element | undefined>();

  function styleOf(element: Element): CSSStyleDeclaration {
    const style = styles.get(element) ?? getComputedStyle(element);
    styles.set(element, style);
    return style;
  }

  /** The body's overflow is the viewport's, unless the root has its own. */
  const viewportOwner = styleOf(root).overflow === 'visible' ? (document.body ?? root) : root;

  function overflowOf(element: Element, axis: Axis): 'shows' | 'hides' | 'scrolls' {
    const value = axis === 'x' ? styleOf(element).overflowX : styleOf(element).overflowY;
    if (value === 'visible') return 'shows';
    return value === 'hidden' || value === 'clip' ? 'hides' : 'scrolls';
  }

  function clips(element: Element): boolean {
    if (styleOf(element).overflow === 'visible' || element === root || element === viewportOwner) return false;
    return !['inline', 'contents', 'table-row', 'table-row-group'].includes(styleOf(element).display);
  }

  function holdsFixed(element: Element): boolean {
    const { transform, translate, scale, filter, backdropFilter, contain, willChange } = styleOf(element);
    const hasEffect = [transform, translate, scale, filter, backdropFilter].some((value) => value !== 'none');
    return hasEffect || /paint|layout|strict|content/.test(contain) || willChange.includes('transform');
  }

  /** The ancestor that the element is laid out in; none for what is fixed to the screen. */
  function containerOf(element: Element): Element | undefined {
    const { position } = styleOf(element);
    if (position !== 'absolute' && position !== 'fixed') return kit.parentOf(element) ?? undefined;
    const ancestors = element.matches(':modal, :popover-open') ? [] : kit.lineage(element).slice(1);
    if (position === 'fixed') return ancestors.find(holdsFixed);
    return ancestors.find((at) => styleOf(at).position !== 'static' || holdsFixed(at)) ?? root;
  }

  /** The nearest container that clips, or else the outermost one: the root, or a panel fixed to the screen. */
  function clipperOf(element: Element): Element | undefined {
    if (!clippers.has(element)) {
      const container = containerOf(element);
      clippers.set(element, container && (clips(container) ? container : (clipperOf(container) ?? container)));
    }
    return clippers.get(element);
  }

  function spanOf(box: DOMRect, axis: Axis): [number, number] {
    return axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
  }

  /** All that scrolling can bring into a window on the content. Nothing scrolls back past its own start. */
  function reachOf(scroller: Element, [from, to]: [number, number], axis: Axis): [number, number] {
    const { direction, flexDirection, writingMode } = styleOf(scroller === page ? (document.body ?? root) : scroller);
    if (flexDirection.endsWith('reverse') || writingMode !== 'horizontal-tb') return [-Infinity, Infinity];
    if (axis === 'y') return [from - scroller.scrollTop, Infinity];
    return direction === 'rtl' ? [-Infinity, to - scroller.scrollLeft] : [from - scroller.scrollLeft, Infinity];
  }

  function cutAlong(axis: Axis, first: Element, rect: DOMRect): Cut | undefined {
    let [start, end] = spanOf(rect, axis);
    let isScrolled = false;
    const against = (box: Element, by: Cut['by'], [from, to]: [number, number]): Cut | undefined => {
      const hiddenPixels = end - start - Math.max(0, Math.min(end, to) - (isScrolled ? start : Math.max(start, from)));
      if (hiddenPixels <= 1) return undefined;
      return { box, by, axis, from, to, hiddenPixels, hiddenShare: hiddenPixels / (end - start) };
    };

    let outermost = first;
    for (let box: Element | undefined = first; box; box = clipperOf(box)) {
      outermost = box;
      if (!clips(box) || overflowOf(box, axis) === 'shows') continue;
      const span = spanOf(box.getBoundingClientRect(), axis);
      const scrolls = overflowOf(box, axis) === 'scrolls';
      const cut = against(box, 'box', scrolls ? reachOf(box, span, axis) : span);
      if (cut) return cut;
      if (!scrolls) continue;
      if (axis === 'x' || styleOf(box).flexDirection.endsWith('reverse')) return undefined;
      // The foot of a scrolling box may itself be hidden, so follow the content as far up as it goes.
      const lift = Math.min(start - span[0], box.scrollHeight - box.clientHeight - box.scrollTop);
      [start, end, isScrolled] = [start - lift, Math.min(end - lift, span[1]), true];
    }
    const screen: [number, number] = [0, axis === 'x' ? innerWidth : innerHeight];
    if (outermost !== root) return against(outermost, 'screen', screen);
    return against(root, 'page', pageScrolls(axis) ? reachOf(page, screen, axis) : screen);
  }

  /** What hides most of `rect`, which is the element's own box or a line of the text in it. */
  function cutOf(element: Element, rect: DOMRect, of: 'box' | 'text'): Cut | undefined {
    const first = of === 'text' && clips(element) ? element : clipperOf(element);
    const [x, y] = (['x', 'y'] as const).map((axis) => cutAlong(axis, first ?? element, rect));
    return x && (!y || x.hiddenShare >= y.hiddenShare) ? x : y;
  }

  function pageScrolls(axis: Axis): boolean {
    return overflowOf(viewportOwner, axis) !== 'hides';
  }

  function fillsScreen(element: Element): boolean {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
    return width * (Math.min(bottom, innerHeight) - Math.max(top, 0)) >= 0.85 * innerWidth * innerHeight;
  }

  function isOutOfFlow(element: Element): boolean {
    return ['absolute', 'fixed'].includes(styleOf(element).position);
  }

  /** Keeps what holds still for a moment, since a script may be moving things that no CSS animation accounts for. */
  async function keepStill<Suspect>(suspects: Suspect[], partsOf: (suspect: Suspect) => Element[]): Promise<Suspect[]> {
    if (suspects.flatMap(partsOf).length === 0) return suspects;
    const stateOf = (part: Element) => JSON.stringify([part.getBoundingClientRect(), styleOf(part).opacity]);
    const snapshot = () => suspects.map((suspect) => partsOf(suspect).map(stateOf).join());
    const before = snapshot();
    await new Promise((resolve) => setTimeout(resolve, 120));
    const after = snapshot();
    return suspects.filter((_, index) => before[index] === after[index]);
  }

  return {
    page,
    styleOf,
    overflowOf,
    clips,
    clipperOf,
    spanOf,
    cutOf,
    pageScrolls,
    fillsScreen,
    isOutOfFlow,
    keepStill,
  };
}
