import type { Kit } from '../../../browser/page-kit.js';

/** An element, as rules get to know it. */
export interface Subject {
  /** Missing in a frame of another origin, which no selector can enter. */
  selector: string | undefined;
  /** Shared by every repeat of the element; see `signatureOf`. */
  signature: string;
  /** A tag with its id or first class, for a sentence. */
  name: string;
  tag: string;
  label: string;
  /** In the order written, without what was typed into a field. */
  attributes: [name: string, value: string][];
  /** It is part of one of many rows or cards, so its text and addresses are data. */
  inItem: boolean;
}

export type SubjectTools = Kit & ReturnType<typeof subjectTools>;

/** Runs in the page: describes elements, and knows which of them are not to be judged. */
export function subjectTools(kit: Kit) {
  const DEVELOPER_TOOLS = 'nextjs-portal, vite-error-overlay, astro-dev-toolbar, #nuxt-devtools-container, #djDebug';

  function subjectOf(element: Element): Subject {
    const isButton = element.matches('button, [type=submit], [type=button], [type=reset]');
    const isReachable = window === window.top || window.frameElement !== null;
    return {
      selector: isReachable ? kit.selectorOf(element) : undefined,
      signature: kit.signatureOf(element),
      name: element.localName + (kit.attributeOf(element, 'id') || (kit.classesOf(element)[0] ?? '')),
      tag: element.localName,
      label: element.matches('html, body') ? '' : kit.labelOf(element),
      attributes: [...element.attributes]
        .filter(({ name, value }) => value.length <= 200 && (name !== 'value' || isButton))
        .slice(0, 12)
        .map(({ name, value }) => [name, value]),
      inItem: kit.isInItem(element),
    };
  }

  /** `ignore` mixes selectors with ids, rules and routes, which either do not parse or match nothing. */
  function isIgnored(element: Element, ignore: readonly string[]): boolean {
    const line = kit.lineage(element);
    const holds = (entry: string) => {
      try {
        if (!entry.includes('>>>')) return line.some((at) => at.matches(entry));
        return line.some((at) => at.matches(entry.split('>>>').at(-1) ?? '') && kit.selectorOf(at) === entry);
      } catch {
        return false;
      }
    };
    const frame = element.ownerDocument.defaultView?.frameElement;
    return [DEVELOPER_TOOLS, ...ignore].some(holds) || (frame ? isIgnored(frame, ignore) : false);
  }

  /** The words in an element's tag, id, role and meaningful classes, which often say what it is for. */
  function wordsOf(element: Element): string {
    const marks = ['id', 'role', 'aria-roledescription', 'data-testid', 'data-slot', 'itemprop'];
    return [element.localName, ...marks.map((name) => element.getAttribute(name) ?? ''), ...kit.classesOf(element)]
      .join(' ')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[^a-z]+/gi, ' ')
      .toLowerCase();
  }

  return { subjectOf, isIgnored, wordsOf };
}
