import { quote } from '../base/text.js';
import type { Tab } from '../browser/tab.js';
import { SetupError } from '../base/setup-error.js';
import { candidatesIn } from './candidates.js';
import type { Candidate } from './candidates.js';
import { wordsOf } from './wish.js';
import type { Reading, Wish } from './wish.js';

/** At `certain` the search ends. Below `fair` a model is asked, if there is one. */
export const FIT = { certain: 90, fair: 60, least: 30 };

/** A link may be styled as a button, and what is called a box or a section may be nearly any container. */
const PASSES_FOR: Partial<Record<Candidate['kind'], readonly Reading['kind'][]>> = {
  link: ['button'],
  button: ['link'],
  form: ['section'],
  table: ['section', 'list'],
  list: ['section', 'navigation'],
  sidebar: ['section', 'navigation'],
  dialog: ['section'],
  section: ['field', 'list', 'image'],
};

export interface Match extends Candidate {
  fit: number;
}

/** The elements of a page that fit a wish, hidden ones too, the best first. */
export async function matchesIn(
  tab: Tab,
  { selector, readings }: Pick<Wish, 'selector' | 'readings'>,
): Promise<Match[]> {
  if (selector !== undefined || readings.length === 0) {
    const found = await candidatesIn(tab, { selector: selector ?? 'html' });
    if (!found) throw new SetupError(`${quote(selector ?? '')} looks like a CSS selector, but is not a valid one.`);
    return found.map((candidate) => ({ ...candidate, fit: 100 }));
  }
  const longest = ({ words }: Reading) => words.toSorted((a, b) => b.length - a.length).slice(0, 1);
  const stems = readings.flatMap(longest).map(stemOf);
  const kinds = readings.flatMap(({ words, kind }) => (words.length === 0 && kind ? kind : []));
  return ranked((await candidatesIn(tab, { stems, kinds })) ?? [], readings);
}

export function ranked(candidates: readonly Candidate[], readings: readonly Reading[]): Match[] {
  // Each reading that drops more of what was said is a little less likely.
  const fitOf = (candidate: Candidate) =>
    Math.max(...readings.map((reading, index) => fitTo(reading, candidate) - index / 100));
  return candidates
    .map((candidate) => ({ ...candidate, fit: fitOf(candidate) }))
    .filter(({ fit }) => fit >= FIT.least)
    .sort((a, b) => b.fit - a.fit);
}

function fitTo({ words, kind }: Reading, candidate: Candidate): number {
  const isOfKind = kind === candidate.kind;
  if (words.length === 0) return isOfKind ? (candidate.isInFrame ? 85 : 95) : 0;
  const byAlias = Math.max(0, ...candidate.aliases.map((alias) => likeness(words, alias)));
  const named = Math.max(likeness(words, candidate.label), byAlias * (candidate.kind === 'page' ? 0.95 : 0.8));
  if (isOfKind) return named;
  if (kind) return PASSES_FOR[candidate.kind]?.includes(kind) ? named - (candidate.isInFrame ? 25 : 15) : 0;
  // "The order summary" is the box under that heading, rather than the heading or a link to it.
  const discounts: Partial<Record<Candidate['kind'], number>> = { heading: 8, page: 6, text: 15, link: 12, button: 4 };
  return named - (discounts[candidate.kind] ?? 0) - (candidate.isInFrame ? 10 : 0);
}

/** 100 for the same words, less for each further word in the name, and 0 if it lacks one. */
function likeness(words: readonly string[], name: string): number {
  const own = wordsOf(name);
  if (own.join('') === words.join('')) return 100;
  // "Check out" holds "checkout", and the other way round.
  const pairs = (list: readonly string[], index: number) => [
    list[index] ?? '',
    ...(index > 0 ? [`${list[index - 1]}${list[index]}`] : []),
    ...(index < list.length - 1 ? [`${list[index]}${list[index + 1]}`] : []),
  ];
  const held = new Set(own.flatMap((_, index) => pairs(own, index)).map(stemOf));
  const isHeld = (word: string, index: number) =>
    pairs(words, index).some((spelling) => held.has(stemOf(spelling))) || (UNSPACED.test(word) && name.includes(word));
  if (!words.every(isHeld)) return 0;
  const further = Math.max(0, own.length - words.length);
  return further === 0 ? 96 : Math.max(45, 88 - 4 * further);
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function stemOf(word: string): string {
  return word.length > 3 ? word.replace(/s$/, '') : word;
}
