import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';

/** What a page tells a user, in the form that `plain` gives. */
export interface Shown {
  /** One line for each block. */
  text: string;
  /** What controls and pictures are called, and what lists offer. */
  names: string;
  /** Its lines and what its fields hold, less the banners and toasts that float over it. */
  screen: string[];
  /** The smallest element around the first match of the pattern. */
  selector?: string | undefined;
  /** That element is in one of many rows or cards, so its text comes from data. */
  isInItem?: boolean | undefined;
}

export function readShown(tab: Tab, pattern?: RegExp): Promise<Shown> {
  return inPage(tab, walk, pattern?.source);
}

/** Runs in the page. `SHOWN_IN_TEST` must read the same. */
function walk(kit: Kit, source: string | undefined): Shown {
  const plain = (words: string) => words.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const pieces: { end: number; element: Element }[] = [];
  const names: string[] = [];
  const values: string[] = [];
  const floating: [from: number, to: number][] = [];
  let text = '';

  function visit(element: Element): void {
    const { display, visibility, opacity, position } = getComputedStyle(element);
    if (opacity === '0' || (display !== 'contents' && !element.checkVisibility())) return;
    const add = (words: string | null) => {
      if (visibility !== 'visible') return;
      text += plain(words ?? '').replace(/\s+/g, ' ');
      pieces.push({ end: text.length, element });
    };
    const edge = /^(?:inline|contents)$/.test(display) && element.localName !== 'br' ? '' : '\n';
    names.push(...['aria-label', 'alt', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []));
    if (element.matches('select')) names.push(...Array.from((element as HTMLSelectElement).options, (one) => one.text));
    if (element.matches('select, textarea, input:not([type=password])')) {
      const { value, checked } = element as HTMLInputElement;
      values.push(`[${checked ? 'x' : ''}] ${value}`);
    }
    if (element.matches('select, textarea')) return;
    const from = text.length;
    text += edge;
    if (element.matches('input:is([type=submit], [type=button], [type=reset])')) add(element.getAttribute('value'));
    const slotted = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
    const inner = (element as HTMLIFrameElement).contentDocument ?? element.shadowRoot ?? element;
    const isFolded = element.matches('details:not([open])');
    for (const node of slotted.length > 0 ? slotted : inner.childNodes) {
      if (node.nodeType === Node.ELEMENT_NODE) visit(node as Element);
      else if (node.nodeType === Node.TEXT_NODE && !isFolded) add(node.nodeValue);
    }
    text += edge;
    if (position === 'fixed' && floats(element)) floating.push([from, text.length]);
  }

  function floats(element: Element): boolean {
    const { width, height } = element.getBoundingClientRect();
    return width * height < (innerWidth * innerHeight) / 3 && !element.matches('dialog:modal, [aria-modal=true]');
  }

  visit(document.documentElement);
  const match = source === undefined ? null : new RegExp(source, 'iu').exec(text);
  const around = (offset: number) => {
    const piece = pieces.find(({ end }) => end > offset);
    return piece ? kit.lineage(piece.element) : [];
  };
  const atEnd = match ? around(match.index + match[0].length - 1) : [];
  const holder = match ? around(match.index).find((element) => atEnd.includes(element)) : undefined;
  const blank = (rest: string, [from, to]: [number, number]) => rest.slice(0, from).padEnd(to, '\n') + rest.slice(to);
  const lines = [...floating.reduce(blank, text).split('\n'), ...values].map((line) => kit.tidy(line, Infinity));
  return {
    text,
    names: plain(names.join('\n')),
    screen: lines.filter(Boolean),
    selector: holder && kit.selectorOf(holder),
    isInItem: holder && kit.isInItem(holder),
  };
}

export const SHOWN_IN_TEST = String.raw`/** The text that a user sees and, if asked for, what controls and pictures are called. */
function shownText(page: Page, { withNames = false } = {}) {
  return page.evaluate((withNames) => {
    const names: string[] = [];
    function textOf(element: Element): string {
      const { display, visibility, opacity } = getComputedStyle(element);
      if (opacity === '0' || (display !== 'contents' && !element.checkVisibility())) return '';
      names.push(...['aria-label', 'alt', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []));
      if (element.matches('select')) names.push(...Array.from((element as HTMLSelectElement).options, (one) => one.text));
      if (element.matches('select, textarea')) return '';
      const slotted = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
      const inner = (element as HTMLIFrameElement).contentDocument ?? element.shadowRoot ?? element;
      const showsOwn = visibility === 'visible' && !element.matches('details:not([open])');
      const parts = Array.from<Node>(slotted.length > 0 ? slotted : inner.childNodes).map((node) => {
        if (node.nodeType === Node.ELEMENT_NODE) return textOf(node as Element);
        return node.nodeType === Node.TEXT_NODE && showsOwn ? node.nodeValue : '';
      });
      if (showsOwn && element.matches('input:is([type=submit], [type=button], [type=reset])')) parts.push(element.getAttribute('value'));
      return /^(?:inline|contents)$/.test(display) && element.localName !== 'br' ? parts.join('') : ' ' + parts.join('') + ' ';
    }
    const text = [textOf(document.documentElement), ...(withNames ? names : [])].join(' ');
    return text.normalize('NFKC').replace(/\p{Cf}/gu, '').replace(/\s+/g, ' ').trim();
  }, withNames);
}`;
