import { partsMatch } from '../base/wildcards.js';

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
  return (path) => patterns.some((pattern) => partsMatch(pattern, path.split('/'), '?'));
}

function alternatives(glob: string): string[] {
  let expanded = [''];
  for (const [index, part] of glob.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 ? part.split(',') : [part];
    expanded = expanded.flatMap((start) => choices.map((choice) => start + choice)).slice(0, MOST_ALTERNATIVES);
  }
  return expanded;
}
