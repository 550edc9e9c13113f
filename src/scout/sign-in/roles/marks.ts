import { createHash } from 'node:crypto';
import { isIdentifier } from '../../frontier/template.js';

const MARKS = 3;
const PREFIX = 'sha256:';

/** A generated test's own `markOf`. */
export const MARK_CODE = `const markOf = (value: string) => '${PREFIX}' + createHash('sha256').update(value).digest('hex').slice(0, 12);`;

/** What leaked may be a key or an address, so a finding keeps only enough to know it again. */
function markOf(value: string): string {
  return PREFIX + createHash('sha256').update(value).digest('hex').slice(0, 12);
}

/** Of the longest values, with ids and times last: they are others once the app has been seeded again. */
export function marksOf(leaked: readonly string[]): string[] {
  const worth = (value: string) => (isIdentifier(value) || /\d:\d\d/.test(value) ? 0 : Math.min(value.length, 40));
  return leaked
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(0, MARKS)
    .map(markOf);
}

export function showsAll(marks: readonly string[], values: readonly string[]): boolean {
  const shown = new Set(values.map(markOf));
  return marks.every((mark) => shown.has(mark));
}
