import { shortHash } from '../../base/hash.js';
import { surplus } from '../../base/surplus.js';
import { isIdentifier } from '../frontier/template.js';

const CLOCK = /\b\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\b|\b(?:\d+ ?\p{L}+ ago|just now)\b/giu;

export interface Difference {
  /** Lines of the first screen that the second lacks. */
  lost: string[];
  added: string[];
}

/** Compares two `Shown.screen`s, but for their clocks and their random ids. */
export function differenceOf(first: readonly string[], second: readonly string[]): Difference {
  const [a, b] = [first.map(steady), second.map(steady)];
  return { lost: surplus(a, b), added: surplus(b, a) };
}

export function isSame({ lost, added }: Difference): boolean {
  return lost.length + added.length === 0;
}

/** Whether a replay differs from the live page only in lines that also differ from one replay to the next. */
export function differsByChance(live: readonly string[], once: readonly string[], again: readonly string[]): boolean {
  const { lost, added } = differenceOf(live, once);
  return lost.length === added.length && surplus(added, differenceOf(once, again).lost).length === 0;
}

/** The same for screens with the same numbers, whatever their words and order. */
export function figuresOf(screen: readonly string[]): string {
  return shortHash(...screen.flatMap((line) => steady(line).match(/\d+(?:[.,]\d+)*/g) ?? []).sort());
}

function steady(line: string): string {
  return line.replace(CLOCK, '#').replace(/[\w-]{8,}/g, (word) => (isIdentifier(word) ? '#' : word));
}
