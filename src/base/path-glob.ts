import picomatch from 'picomatch';
import { partsMatch, sequenceMatches } from './wildcards.js';

const MOST_ALTERNATIVES = 1024;
const INNERMOST_BRACES = /(?<!\\)\{([^{},]*,[^{}]*)\}/;
const EXTGLOB = /[?*+@!]\(/;
/** An escaped letter, a set such as `[a-z]`, or any other letter. A set is bounded so that unclosed brackets take linear time. */
const TOKEN = /\\.|\[[!^]?(?:\[:space:\]|[^\]]){1,100}\]|./gsu;

/**
 * Whether a path matches any of these globs. A pull request chooses the paths, and the regular expression of a glob
 * such as `*-*-*-*.sql` takes seconds on one name of dashes. So only an extglob, such as `!(a|b)`, becomes one.
 */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const tests = globs.flatMap((glob): ((path: string) => boolean)[] =>
    EXTGLOB.test(glob) ? [picomatch(glob, { dot: true, nonegate: true })] : alternativesOf(glob).map(wildcardMatcher),
  );
  return (path) => tests.some((test) => test(path));
}

/** The same for git's patterns, which have `*`, `**`, `?` and sets, but no braces. */
export function wildcardMatcher(glob: string): (path: string) => boolean {
  const parts = glob.replace(/^\.\//, '').split('/');
  return (path) => sequenceMatches(parts, path.split('/'), '**', nameMatches);
}

function nameMatches(wanted: string, name: string): boolean {
  // Brackets may also be meant as they are, as in Next.js's `[id]`.
  if (partsMatch([wanted], [name], '?')) return true;
  return /[[\\]/.test(wanted) && sequenceMatches(wanted.match(TOKEN) ?? [], name, '*', letterMatches);
}

function letterMatches(token: string, letter: string): boolean {
  const [, negation, set] = /^\[([!^]?)(.+)\]$/s.exec(token) ?? [];
  if (set === undefined) return token === '?' || token.at(-1) === letter;
  const ranges = [...set.replaceAll('[:space:]', ' \t').matchAll(/(.)(?:-(.))?/gs)];
  return ranges.some(([, from = '', to = from]) => from <= letter && letter <= to) === (negation === '');
}

function alternativesOf(glob: string): string[] {
  let globs = [glob];
  while (globs.some((one) => INNERMOST_BRACES.test(one))) {
    const expanded = globs.flatMap((one) => {
      const choices = INNERMOST_BRACES.exec(one)?.[1]?.split(',');
      return choices?.map((choice) => one.replace(INNERMOST_BRACES, () => choice)) ?? one;
    });
    globs = [...new Set(expanded)].slice(0, MOST_ALTERNATIVES);
  }
  return globs;
}
