const MOST_ALTERNATIVES = 64;

/**
 * Matches paths against a pattern of `*`, `**`, `?` and `{a,b}`. A model writes these patterns, so they never become a
 * regular expression: matching takes at most the product of the two lengths.
 */
export function globMatcher(glob: string): (path: string) => boolean {
  const patterns = alternatives(glob).map((pattern) => {
    const parts = pattern.split('/').filter((part) => part !== '' && part !== '.');
    // A folder stands for all that is in it.
    return [...(pattern.slice(0, -1).includes('/') ? [] : ['**']), ...parts, '**'];
  });
  const sameName = (pattern: string, name: string) =>
    matches(pattern, name, '*', (wanted, found) => wanted === '?' || wanted === found);
  return (path) => patterns.some((pattern) => matches(pattern, path.split('/'), '**', sameName));
}

function alternatives(glob: string): string[] {
  let expanded = [''];
  for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 ? part.split(',') : [part];
    expanded = expanded.flatMap((start) => choices.map((choice) => start + choice)).slice(0, MOST_ALTERNATIVES);
  }
  return expanded;
}

/** On a mismatch only the latest wildcard takes one more item, which is enough and rules out backtracking further. */
function matches(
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
