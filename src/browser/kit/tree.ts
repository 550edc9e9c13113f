/** Runs in the page: walks the tree as it is drawn, through open shadow roots and slots. */
export function treeKit() {
  /** Every element below `root`, in document order. */
  function elements(root: ParentNode = document, found: Element[] = []): Element[] {
    for (const element of root.querySelectorAll('*')) {
      found.push(element);
      if (element.shadowRoot) elements(element.shadowRoot, found);
    }
    return found;
  }

  /** Elements of a frame come from another realm, where `instanceof` fails. */
  function hostOf(root: Node | null): Element | null {
    return root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? ((root as ShadowRoot).host ?? null) : null;
  }

  function parentOf(node: Element | Text): Element | null {
    return node.assignedSlot ?? node.parentElement ?? hostOf(node.parentNode);
  }

  /** The element and its ancestors, nearest first. */
  function lineage(element: Element): Element[] {
    const line: Element[] = [];
    for (let at: Element | null = element; at; at = parentOf(at)) line.push(at);
    return line;
  }

  function closest(element: Element, selector: string): Element | undefined {
    return lineage(element).find((at) => at.matches(selector));
  }

  /** Drawn, not transparent, and larger than the single pixel that screen-reader text is given. */
  function isVisible(element: Element): boolean {
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1;
  }

  function tidy(text: string | null | undefined, limit = 80): string {
    return (text ?? '').replace(/\s+/g, ' ').trim().slice(0, limit);
  }

  /** What a user would call the element: close to its accessible name, and never what was typed into it. */
  function labelOf(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const textOf = (source?: Element | null) => (source as HTMLElement | null)?.innerText ?? source?.textContent;
    const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    const isButton = element.matches('input:is([type=submit], [type=button], [type=reset])');
    const candidates = [
      labelledBy.map((id) => textOf(root.getElementById(id))).join(' '),
      element.getAttribute('aria-label'),
      textOf((element as HTMLInputElement).labels?.[0]),
      isButton ? element.getAttribute('value') : '',
      element.matches('select, textarea') ? '' : textOf(element),
      ...['alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
      element.querySelector('img[alt]')?.getAttribute('alt'),
      element.querySelector('svg title')?.textContent,
      element.querySelector('slot') ? textOf(hostOf(root)) : '',
    ];
    return candidates.map((text) => tidy(text)).find(Boolean) ?? '';
  }

  return { elements, hostOf, parentOf, lineage, closest, isVisible, tidy, labelOf };
}
