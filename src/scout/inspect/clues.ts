import { quote, truncate } from '../../base/text.js';
import type { Clue } from '../../locate/clue.js';
import type { Subject } from './probes/subjects.js';

/** Attributes whose value an author usually types out, most telling first. */
const TELLING = ['id', 'data-testid', 'name', 'src', 'href', 'placeholder', 'aria-label', 'style', 'class'];

export function openingTag({ tag, attributes }: Subject): string {
  const written = attributes
    .filter(([name]) => !/^(?:data-v-|data-astro-|_ng)/.test(name))
    .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${value}"`));
  return `<${tag}${written.join('')}>`;
}

/** Pieces of the element's markup as it was probably written, best first. */
export function markupOf(subject: Subject): string[] {
  const values = new Map(subject.attributes);
  const attributes = TELLING.flatMap((name) => {
    const value = values.get(name);
    if (!value) return [];
    return name === 'class' ? [`class="${value}"`, `className="${value}"`] : [`${name}="${value}"`];
  });
  const isBare = subject.attributes.length === 0 && subject.tag !== 'html';
  return [...(isBare ? [] : [openingTag(subject)]), ...attributes];
}

/** The start of the style rule that probably shapes the element. */
export function styleRuleOf({ name, tag }: Subject): string[] {
  const selector = name.slice(tag.length);
  return /^[.#]/.test(selector) ? [`${selector} {`, `${selector}{`] : [];
}

/** The element's own words, unless they are data. */
export function wordingOf({ label, inItem }: Subject): string[] {
  return inItem || label.length < 6 ? [] : [label];
}

export function cluesFrom(url: string, texts: readonly string[]): Clue[] {
  return [...new Set(texts)].map((text) => ({ kind: 'text', text, url }));
}

/** What to call a control in a title. */
export function mention({ label, name }: Subject): string {
  return quote(truncate(label || name, 40));
}
