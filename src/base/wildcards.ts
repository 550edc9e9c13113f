/** Matches the parts of a path: `**` stands for any number of parts, `*` for any text in one, and `anyLetter` for one letter. */
export function partsMatch(pattern: readonly string[], parts: readonly string[], anyLetter?: string): boolean {
  const sameName = (wanted: string, name: string) =>
    sequenceMatches(wanted, name, '*', (letter, found) => letter === anyLetter || letter === found);
  return sequenceMatches(pattern, parts, '**', sameName);
}

/** On a mismatch only the latest wildcard takes one more item, which is enough and rules out backtracking further. */
export function sequenceMatches(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  wildcard: string,
  same: (wanted: string, found: string) => boolean,
): boolean {
  let [at, item, lastWildcard, taken] = [0, 0, -1, 0];
  while (item < items.length) {
    const wanted = pattern[at];
    if (wanted === wildcard) [lastWildcard, taken] = [at++, item];
    else if (wanted !== undefined && same(wanted, items[item] ?? '')) [at, item] = [at + 1, item + 1];
    else if (lastWildcard >= 0) [at, item] = [lastWildcard + 1, ++taken];
    else return false;
  }
  while (pattern[at] === wildcard) at++;
  return at === pattern.length;
}
