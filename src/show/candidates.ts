import { pageKit } from '../browser/page-kit.js';
import type { Kit } from '../browser/page-kit.js';
import type { Tab } from '../browser/tab.js';
import { KINDS } from './kinds.js';
import type { Kind } from './kinds.js';

/** An element that may be the one that was asked for. */
export interface Candidate {
  /** Absent for the page itself. */
  selector?: string | undefined;
  kind: Kind | 'text';
  /** What a user would call it. */
  label: string;
  /** What else it goes by: its id and classes, a form's buttons, a page's address. */
  aliases: string[];
  isVisible: boolean;
  /** It is in the header, navigation or footer that pages share. */
  isInFrame: boolean;
}

/** Which elements to describe. */
export type Sieve =
  | { selector: string }
  /** Those that go by one of these lower-case stems, and those of these kinds. */
  | { stems: string[]; kinds: Candidate['kind'][] };

const SHAPES = Object.entries(KINDS).map(([kind, { css }]): [Kind, string] => [kind as Kind, css]);
const MOST = 400;

/** In the page's order. Null if the sieve's selector is not valid. */
export function candidatesIn(tab: Tab, sieve: Sieve): Promise<Candidate[] | null> {
  return pageKit().run(tab, gather, { sieve, shapes: SHAPES, most: MOST });
}

/** Runs in the page, and looks into its shadow roots and its own frames. */
function gather(
  kit: Kit,
  { sieve, shapes, most }: { sieve: Sieve; shapes: [Kind, string][]; most: number },
): Candidate[] | null {
  const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
  const NAMED_BY_CONTENT = ['button', 'link', 'field', 'heading', 'image', 'text'];
  const textOf = (at: Element | null | undefined) => kit.tidy((at as HTMLElement | null)?.innerText ?? at?.textContent);
  const everything = (root: Document): Element[] =>
    kit.elements(root).flatMap((at) => {
      const inner = (at as HTMLIFrameElement).contentDocument;
      return inner?.body ? [at, ...everything(inner).filter((own) => own !== inner.documentElement)] : at;
    });

  function kindOf(at: Element): Candidate['kind'] {
    const kind = shapes.find(([, css]) => at.matches(css))?.[0];
    const isHeaded = at.childElementCount > 1 && at.firstElementChild?.matches(`${HEADING}, header`);
    return kind ?? (isHeaded && at.localName !== 'body' ? 'section' : 'text');
  }

  function labelOf(at: Element, kind: Candidate['kind']): string {
    if (kind === 'page') return textOf(at.querySelector('h1')) || kit.tidy(document.title);
    const isNamed = NAMED_BY_CONTENT.includes(kind) || at.matches('[aria-label], [aria-labelledby]');
    if (at.localName === 'figure') return textOf(at.querySelector('figcaption')) || kit.labelOf(at);
    if (isNamed) return kit.labelOf(at);
    const inside = at.querySelector(`:scope > :is(caption, legend), ${HEADING}`);
    if (inside || !['table', 'form', 'list'].includes(kind)) return textOf(inside);
    for (const above of kit.lineage(at).slice(0, 3)) {
      for (let before = above.previousElementSibling; before; before = before.previousElementSibling) {
        if (before.matches(HEADING)) return textOf(before);
      }
    }
    return '';
  }

  function aliasesOf(at: Element, kind: Candidate['kind']): string[] {
    if (kind === 'page') {
      return [
        document.title,
        location.pathname + location.hash,
        location.pathname + location.hash === '/' ? 'home' : '',
      ];
    }
    const marks = ['id', 'data-testid', 'name', 'placeholder'].map((name) => at.getAttribute(name) ?? '');
    const buttons = kind === 'form' ? [...at.querySelectorAll('button, [type=submit]')].map(kit.labelOf) : [];
    const written = [...marks, ...at.classList].map((mark) => mark.replace(/([a-z])([A-Z])/g, '$1 $2'));
    return [...written, ...buttons].filter(Boolean).slice(0, 12);
  }

  const hasOwnText = (at: Element) =>
    [...at.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
  const all = everything(document).filter((at) => !at.matches('head, head *, script, style, option, svg *'));
  let elements = all;
  if ('selector' in sieve) {
    try {
      const resolved = sieve.selector.includes(' >>> ') ? [kit.resolve(sieve.selector)] : undefined;
      elements = all.filter((at) => resolved?.includes(at) ?? at.matches(sieve.selector));
    } catch {
      return null;
    }
  }

  const found: Candidate[] = [];
  for (const at of elements) {
    const kind = kindOf(at);
    const isWrapper = kind === 'text' && !hasOwnText(at) && !at.matches('[aria-label], [title]');
    const label = isWrapper && !('selector' in sieve) ? '' : labelOf(at, kind);
    const aliases = aliasesOf(at, kind);
    if (!('selector' in sieve)) {
      const names = [label, ...aliases].join('').normalize('NFKD').toLowerCase();
      const letters = names.replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
      if (!sieve.kinds.includes(kind) && !sieve.stems.some((stem) => letters.includes(stem))) continue;
      // The control that holds these words stands for them.
      if (kind === 'text' && kit.closest(at, `a[href], button, ${HEADING}`)) continue;
    }
    found.push({
      selector: kind === 'page' ? undefined : kit.selectorOf(at),
      kind,
      label,
      aliases,
      isVisible: kind === 'page' || (kit.isVisible(at) && at.getBoundingClientRect().right + scrollX > 0),
      isInFrame: kit.lineage(at).some((above) => above !== at && above.matches('nav, body > header, footer')),
    });
    if (found.length >= most) break;
  }
  return found;
}
