import { closest, distance } from 'fastest-levenshtein';

/** ` Did you mean "x"?` when one of the known words is near enough, else nothing. */
export function didYouMean(given: string, known: readonly string[]): string {
  if (known.length === 0 || given.length > 100) return '';
  const word = given.toLowerCase();
  const nearest = closest(word, known);
  const guess =
    distance(word, nearest) <= Math.max(2, Math.floor(nearest.length / 3))
      ? nearest
      : known.find((name) => word.length > 2 && (name.includes(word) || word.includes(name)));
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
