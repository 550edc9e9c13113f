import type { namingKit } from './naming.js';
import type { treeKit } from './tree.js';

/** Runs in the page: names elements, and finds them again by those names. */
export function selectorKit(kit: ReturnType<typeof treeKit> & ReturnType<typeof namingKit>) {
  const STEP = ' >>> ';

  function describe(element: Element): string {
    const mark = kit.markOf(element);
    if (mark.startsWith('#')) return mark;
    const tag = CSS.escape(element.localName);
    if (element.matches('html, body')) return tag;
    return tag + (mark || kit.classesOf(element).slice(0, 2).join('') || kit.attributeOf(element, 'type'));
  }

  /** The shortest readable selector whose first match in the element's own tree is the element. */
  function localSelector(element: Element, root: ParentNode): string {
    const finds = (selector: string) => root.querySelector(selector) === element;
    const own = describe(element);
    const isNamed = (at: Element) => describe(at) !== at.localName || at.matches('main, nav, header, footer, form');
    if (own !== element.localName && finds(own)) return own;

    let path = '';
    for (let at: Element | null = element; at; at = at.parentElement) {
      const step = describe(at);
      const siblings = [...(at.parentNode?.children ?? [])];
      const isFirst = at === element ? siblings.find((other) => other.matches(step)) === at : finds(step + path);
      const tag = at.localName;
      const position = siblings.filter((other) => other.localName === tag).indexOf(at) + 1;
      const isAlone = siblings.filter((other) => other.matches(step)).length === 1;
      path = `${step}${isFirst || isAlone ? '' : `:nth-of-type(${position})`}${path}`;
      for (let above = at.parentElement; above; above = above.parentElement) {
        if (isNamed(above) && finds(`${describe(above)} ${path}`)) return `${describe(above)} ${path}`;
      }
      if (finds(path)) return path;
      path = ` > ${path}`;
    }
    // Only the top of a shadow tree gets here, when the same shape also occurs deeper in it.
    return `:host${path}`;
  }

  /** A selector that `resolve` turns back into this element, starting from the outermost document within reach. */
  function selectorOf(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const outer = kit.hostOf(root) ?? element.ownerDocument.defaultView?.frameElement;
    return (outer ? selectorOf(outer) + STEP : '') + localSelector(element, root);
  }

  function resolve(selector: string): Element | undefined {
    let root: ParentNode | null | undefined = document;
    let element: Element | null | undefined;
    for (const step of selector.split(STEP)) {
      try {
        element = root?.querySelector(step);
      } catch {
        return undefined;
      }
      root = element?.shadowRoot ?? (element as HTMLIFrameElement | undefined)?.contentDocument;
    }
    return element ?? undefined;
  }

  /** Whether the element stands in a run of at least `least` siblings with its tag and classes. */
  function isOneOfMany(element: Element, least: number): boolean {
    const kindOf = (at: Element) => at.localName + (kit.classesOf(at)[0] ?? at.getAttribute('class') ?? '');
    let alike = 1;
    for (const side of ['previousElementSibling', 'nextElementSibling'] as const) {
      for (let at = element[side]; at && alike < least && kindOf(at) === kindOf(element); at = at[side]) alike++;
    }
    return alike >= least;
  }

  /** Inside one of many rows or cards, where ids, text and addresses come from data. */
  function isInItem(element: Element): boolean {
    if (kit.closest(element, 'li, tr, dt, dd, article, [role=row], [role=listitem], [role=option]')) return true;
    // The rows of a form look alike too, yet each field was written by hand.
    if (element.matches('input, select, textarea')) return false;
    const isItem = (at: Element) => {
      const classes = kit.classesOf(at).join();
      return /item|tile|product|result|entry/i.test(classes) || isOneOfMany(at, /card/i.test(classes) ? 2 : 4);
    };
    return kit
      .lineage(element)
      .slice(0, 4)
      .some((at) => !at.matches('html, body') && isItem(at));
  }

  /**
   * What kind of element this is, and in which component: the same for each of its repeats, on any page and whatever
   * its position or text.
   */
  function signatureOf(element: Element): string {
    const kindOf = (at: Element) => {
      // The ids of sections and headings are made from their words.
      const isAnchor = at.matches('section, h1, h2, h3, h4, h5, h6, span, a:not([href])');
      const mark = isAnchor || isInItem(at) ? kit.attributeOf(at, 'data-testid') : kit.markOf(at);
      return mark || (kit.classesOf(at)[0] ?? '');
    };
    const component = kit
      .lineage(element)
      .slice(1)
      .filter((at) => !at.matches('html, body'))
      .find((at) => kindOf(at) || at.localName.includes('-') || at.matches('main, nav, header, footer, aside, dialog'));
    const own = element.matches('html, body') ? '' : kindOf(element) + kit.attributeOf(element, 'type');
    return `${component ? `${component.localName}${kindOf(component)} ` : ''}${element.localName}${own}`;
  }

  return { selectorOf, resolve, signatureOf, isInItem };
}
