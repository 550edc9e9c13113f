import type { GeometryTools } from '../probes/geometry.js';

/** Runs in the page: sums up all that an axe rule's verdict on an element rests on. */
export function shapeTools(kit: GeometryTools) {
  /** Attributes whose value is data, of which only the presence counts. */
  const DATA = /^(?:href|src|srcset|title|alt|value|aria-label|data-.*)$/;
  const numbers = new Map<string, string>();

  /** Shapes are built from other shapes, so each is given a short number. */
  function numbered(compute: (element: Element) => string): (element: Element | null) => string {
    const known = new Map<Element, string>();
    return (element) => {
      if (!element) return '';
      let number = known.get(element);
      if (number === undefined) {
        const shape = compute(element);
        number = numbers.get(shape) ?? String(numbers.size + 1);
        numbers.set(shape, number);
        known.set(element, number);
      }
      return number;
    };
  }

  const ownMarkup = numbered((element) => {
    // A field is named by a label elsewhere, which points at its id.
    const isField = element.matches('input, select, textarea, button, label');
    let shape = element.localName;
    for (const name of element.getAttributeNames()) {
      const value = element.getAttribute(name) ?? '';
      const isData = DATA.test(name) || (name === 'id' && !isField);
      shape += ` ${name}=${isData ? value.trim() !== '' : value}`;
    }
    return shape;
  });

  const ancestry: (element: Element | null) => string = numbered(
    (element) => `${ancestry(kit.parentOf(element))}>${ownMarkup(element)}`,
  );

  function hasOwnText(element: Element, pattern = /\S/): boolean {
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE && pattern.test(node.nodeValue ?? '')) return true;
    }
    return false;
  }

  const contents: (element: Element | null) => string = numbered((element) => {
    const children = new Set([...(element.shadowRoot ?? element).children].map(contents));
    // A list of terms is judged by the order of its children, the rest by their kinds.
    const order = element.localName === 'dl' ? element.lastElementChild?.localName : '';
    return `${ownMarkup(element)} ${hasOwnText(element)} ${[...children].join()} ${order}`;
  });

  const backdrops = new Map<Element, string>();

  /** All that is painted behind an element by it and its ancestors. */
  function backdrop(element: Element | null): string {
    if (!element) return '';
    let layers = backdrops.get(element);
    if (layers === undefined) {
      const { backgroundColor, backgroundImage, opacity, position } = kit.styleOf(element);
      layers = backdrop(kit.parentOf(element));
      if (backgroundColor !== 'rgba(0, 0, 0, 0)') layers += ` ${backgroundColor}`;
      if (backgroundImage !== 'none') layers += ' image';
      if (opacity !== '1') layers += ` ${opacity}`;
      // What is positioned may stand on anything.
      if (position !== 'static') layers += ` @${ownMarkup(element)}`;
      backdrops.set(element, layers);
    }
    return layers;
  }

  function lookOf(element: Element): string {
    const { color, fontSize, fontWeight } = kit.styleOf(element);
    return `${color} ${fontSize} ${fontWeight} ${backdrop(element)} ${hasOwnText(element, /[\p{L}\p{N}]{2}/u)}`;
  }

  /** Elements of one shape get the same verdict from the rule. The shape is empty when the rule cannot apply. */
  function shapeOf(element: Element, rule: string): string {
    if (rule === 'color-contrast')
      return hasOwnText(element) || element.matches('input, select, textarea, slot') || element.shadowRoot
        ? lookOf(element)
        : '';
    const parent = kit.parentOf(element);
    if (rule === 'link-in-text-block') {
      const inText = parent !== null && hasOwnText(parent, /[\p{L}\p{N}]/u);
      return `${ownMarkup(element)} ${ownMarkup(parent)} ${lookOf(element)} ${inText}`;
    }
    if (rule === 'scrollable-region-focusable') {
      const overflows =
        kit.clips(element) &&
        (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight);
      return overflows ? `${ancestry(element)} ${contents(element)}` : '';
    }
    return `${ancestry(element)} ${contents(element)}`;
  }

  return { shapeOf };
}
