import type { ColourTools } from './colours.js';

export type ShapeTools = ColourTools & ReturnType<typeof shapeTools>;

/** Runs in the page: sums up all that an axe rule's verdict on an element rests on. */
export function shapeTools(kit: ColourTools) {
  /** Attributes whose value is data, of which only the presence counts. */
  const DATA = /^(?:href|src|srcset|title|alt|value|aria-label|data-(?!testid|icon).*)$/;
  const WIDGETS = /^(?:a|button|input|select|textarea|option|summary|img|svg|hr|meter|progress|math)$/;
  const numbers = new Map<string, number>();

  /** Shapes are built from other shapes, so each is given a short number. */
  function numbered(compute: (element: Element) => string): (element: Element | null) => number {
    const known = new Map<Element, number>();
    return (element) => {
      if (!element) return 0;
      let number = known.get(element);
      if (number === undefined) {
        const shape = compute(element);
        number = numbers.get(shape) ?? numbers.size + 1;
        numbers.set(shape, number);
        known.set(element, number);
      }
      return number;
    };
  }

  function hasOwnText(element: Element, pattern = /\S/): boolean {
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE && pattern.test(node.nodeValue ?? '')) return true;
    }
    return false;
  }

  const markup = numbered((element) => {
    // A control may be named by a label elsewhere, which points at its id.
    const idCounts = element.localName !== 'a' && WIDGETS.test(element.localName);
    let shape = element.localName;
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name) ?? '';
      const isData = DATA.test(name) || (name === 'id' && !idCounts);
      shape += ` ${name}=${isData ? value.trim() !== '' : value}`;
    }
    return shape;
  });

  const ancestry: ReturnType<typeof numbered> = numbered((at) => `${ancestry(kit.parentOf(at))}>${markup(at)}`);

  const contents: ReturnType<typeof numbered> = numbered((element) => {
    const children = new Set([...(element.shadowRoot?.children ?? []), ...element.children].map(contents));
    return `${markup(element)} ${hasOwnText(element)} ${[...children].join()}`;
  });

  /** A list is judged by its children and their order, not by what is in them. */
  const items = numbered((list) => {
    const kinds = [...list.children].map((child) => (child.localName === 'div' ? contents(child) : markup(child)));
    return `${hasOwnText(list)} ${[...new Set(kinds)].join()} ${kinds.at(-1)}`;
  });

  function textShape(element: Element): string | undefined {
    const isBorrowed = element.shadowRoot !== null || /^(?:input|select|textarea|slot)$/.test(element.localName);
    if (!isBorrowed && !hasOwnText(element)) return undefined;
    // axe withholds its verdict on a single character.
    if (!isBorrowed && element.childElementCount === 0 && element.textContent?.trim().length === 1) return undefined;
    if (!kit.standsClear(element)) return `${kit.lookOf(element)} at ${ancestry(element)}`;
    return kit.cannotFailContrast(element) ? undefined : kit.lookOf(element);
  }

  function linkShape(link: Element): string | undefined {
    const parent = kit.parentOf(link);
    if (!parent || kit.isPlainlyALink(link)) return undefined;
    return `${ancestry(link)} ${contents(link)} ${hasOwnText(parent, /[\p{L}\p{N}]/u)}`;
  }

  function hasSemantics(element: Element): boolean {
    return WIDGETS.test(element.localName) || element.getAttributeNames().some((name) => /^(?:role$|aria-)/.test(name));
  }

  /** The words that tell like elements apart: a field's caption, a name and its text, a plain image's address. */
  function ownWords(element: Element): string {
    if (element.matches('input, select, textarea'))
      return kit.tidy(element.parentElement?.textContent) + kit.tidy(element.previousElementSibling?.textContent);
    if (element.hasAttribute('aria-label'))
      return `${element.getAttribute('aria-label')} ${kit.tidy(element.textContent)}`;
    return element.matches('img, a:empty') ? (element.getAttribute('src') ?? element.getAttribute('href') ?? '') : '';
  }

  /** Elements of one shape get the same verdict from the rule. What cannot fail the rule has no shape. */
  function shapeOf(element: Element, rule: string, selector: string): string | undefined {
    switch (rule) {
      case 'color-contrast':
        return textShape(element);
      case 'link-in-text-block':
        return linkShape(element);
      case 'list':
      case 'definition-list':
        return `${ancestry(element)} ${items(element)}`;
      case 'listitem':
      case 'dlitem':
        return `${ancestry(element)}`;
      case 'avoid-inline-spacing':
        if (!element.getAttribute('style')?.includes('important')) return undefined;
        break;
      case 'scrollable-region-focusable':
        if (!kit.clips(element)) return undefined;
        if (element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight)
          return undefined;
        return `${ancestry(element)} ${element.scrollWidth} ${element.scrollHeight}`;
      default:
        if (element.matches('html, body')) return element.localName;
        if (selector === '*' && !hasSemantics(element)) return undefined;
    }
    return `${ancestry(element)} ${contents(element)} ${ownWords(element)}`;
  }

  return { shapeOf };
}
