import type { Line } from '../reading.js';

/** Runs in the page: tells what part an element plays in the page's arrangement. */
export function layoutKit() {
  const LONGEST = { row: 1000, other: 240 };
  const ROOMY =
    'table, ul, ol, dl, form, h1, h2, h3, main, nav, iframe, dialog, [role=dialog], [role=alert], [role=status]';
  const FRAME = 'nav, aside, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]';

  function zoneOf(element: Element, outer: Line['zone']): Line['zone'] {
    if (outer && outer !== 'frame') return outer;
    if (element.matches('dialog, [role=dialog], [role=alertdialog], [role=menu]:not(nav *), :popover-open'))
      return 'dialog';
    if (element.matches('[role=alert]')) return 'alert';
    if (element.matches('[role=status]')) return 'status';
    if (element.matches('main, [role=main]')) return undefined;
    if (element.matches(FRAME)) return 'frame';
    return element.matches(':is(header, footer):not(:is(main, [role=main], article, section) *)') ? 'frame' : outer;
  }

  function headingOf(element: Element): number | undefined {
    if (/^h[1-6]$/.test(element.localName)) return Number(element.localName[1]);
    return element.getAttribute('role') === 'heading' ? Number(element.getAttribute('aria-level')) || 2 : undefined;
  }

  const isRow = (element: Element) => element.localName === 'tr' || element.getAttribute('role') === 'row';

  /** One of a run of rows or cards. The rows of a form look alike too, yet each asks for something else. */
  function isItem(element: Element): boolean {
    if (isRow(element) || element.matches('li, article, [role=listitem], [role=option]')) return true;
    const kind = element.classList[0];
    if (!kind) return false;
    const isAlike = (other: Element | null) => other?.localName === element.localName && other.classList[0] === kind;
    if (!isAlike(element.previousElementSibling) && !isAlike(element.nextElementSibling)) return false;
    return !element.querySelector('label ~ :is(input, select, textarea), label > :is(input, select, textarea)');
  }

  /** Whether all that is in it reads as one line. */
  function isOneLine(element: Element, style: CSSStyleDeclaration, display: string): boolean {
    const isAcross = display.endsWith('flex') && style.flexDirection.startsWith('row');
    if (!isAcross && !isRow(element) && element.localName !== 'li') return false;
    if (element.childElementCount > 40 || element.querySelector(isRow(element) ? 'table, h1, h2' : ROOMY)) return false;
    return element.textContent.replace(/\s+/g, ' ').length <= (isRow(element) ? LONGEST.row : LONGEST.other);
  }

  function childrenOf(element: Element): Iterable<Node> {
    if (element.shadowRoot) return element.shadowRoot.childNodes;
    if (element.localName === 'slot') {
      const assigned = (element as HTMLSlotElement).assignedNodes();
      if (assigned.length > 0) return assigned;
    }
    const isShut = element.localName === 'details' && !element.hasAttribute('open');
    if (isShut) return element.querySelectorAll(':scope > summary');
    // Far faster than a live list.
    const children: Node[] = [];
    for (let node = element.firstChild; node; node = node.nextSibling) children.push(node);
    return children;
  }

  return { zoneOf, headingOf, isRow, isItem, isOneLine, childrenOf };
}
