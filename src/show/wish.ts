import { SetupError } from '../base/setup-error.js';
import { oneLine } from '../base/text.js';
import type { Viewport } from '../findings/finding.js';
import { KIND_WORDS } from './kinds.js';
import type { Kind } from './kinds.js';

const LONGEST = 300;
const PHONE = /\s+(?:at phone width|on (?:a |the )?(?:phone|mobile))(?=$|\s+(?:on|at)\s+`?\/)/i;
const ROUTE = /(?:^|\s+(?:on|at)\s+)`?(\/[^\s`]*)`?(?: page)?$/i;
/** Prose has none of these. A word with a dot, such as `example.com`, counts only if it begins with a tag. */
const SELECTOR =
  /^(?:[#.][a-z_-]|\[)|\[[\w-]+(?:[~|^$*]?=.*)?\]|^[a-z\d]+(?: >+ [a-z\d.#]|#[a-z]|:(?:nth|first|last|not|has|is)\b)|^(?:[a-z\d]+ )?(?:a|p|div|span|button|input|select|form|table|tr|td|ul|ol|li|img|svg|nav|main|header|footer|section|article|aside|dialog|h[1-6])\.[a-z_]|^(?:main|nav|header|footer|body|form|table) [.#][a-z]|^h[1-6]$/;
const FILLERS = new Set(['the', 'a', 'an', 'me', 'our', 'my', 'please', 'new', 'updated', 'changed']);

/** What someone asked to be shown. With neither a selector nor words, it is the page at `route`. */
export interface Wish {
  text: string;
  route: string | undefined;
  viewport: Viewport;
  selector?: string | undefined;
  /** The ways to read its words: "gift card" may be a card named "gift", or anything named "gift card". */
  readings: Reading[];
}

export interface Reading {
  words: string[];
  kind?: Kind;
}

export function readWish(given: string | undefined): Wish {
  const text = oneLine(given ?? '');
  if (text.length > LONGEST) throw new SetupError(`Say what to show in at most ${LONGEST} characters.`);
  const placed = text.replace(PHONE, '');
  const route = ROUTE.exec(placed)?.[1];
  const subject = placed.replace(ROUTE, '');
  const wish = { text, route, viewport: placed === text ? 'desktop' : 'phone', readings: [] } satisfies Wish;
  const bare = /^`([^`]+)`$/.exec(subject)?.[1] ?? subject;
  if (bare.startsWith('css=')) return { ...wish, selector: bare.slice('css='.length) };
  if (SELECTOR.test(bare)) return { ...wish, selector: bare };
  const readings = readingsOf(bare);
  if (readings.length === 0 && route === undefined) {
    throw new SetupError('Say what to show: words such as `the checkout button`, a CSS selector, or a route.');
  }
  return { ...wish, readings };
}

function readingsOf(phrase: string): Reading[] {
  const all = wordsOf(phrase);
  const start = all.findIndex((word) => !FILLERS.has(word));
  // "The new invoice button" may be named "New invoice", or be new and named "Invoice".
  const starts = start < 0 ? [0] : Array.from({ length: start + 1 }, (_, index) => index);
  return starts.flatMap((from): Reading[] => {
    const words = all.slice(from);
    if (words.length === 0) return [];
    const kinds = [1, 2].flatMap((length) => {
      const kind = words.length >= length ? KIND_WORDS.get(words.slice(-length).join(' ')) : undefined;
      return kind ? [{ words: words.slice(0, -length), kind }] : [];
    });
    return [...kinds, { words }];
  });
}

/** Lower case, without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}
