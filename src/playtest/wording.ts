import type { Finding } from '../findings/finding.js';
import { pathTemplateOf } from '../scout/frontier/template.js';

/** Of the words of both texts together. It is high, because taking two problems for one hides the second. */
const LEAST_SHARED = 0.75;
const FILLERS = new Set('a an the is are was were be it its this that to of in on at for and i my me very'.split(' '));

/** Whether two texts say the same in nearly the same words, in any order. */
export function isSameWording(a: string, b: string): boolean {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  const all = [...new Set([...ours, ...theirs])];
  const differing = all.filter((word) => !ours.has(word) || !theirs.has(word));
  // Level 2 is not level 3, and "clear" is not "not clear".
  if (differing.some((word) => /^(?:\d+|not?|never)$/.test(word))) return false;
  return all.length > 0 && 1 - differing.length / all.length >= LEAST_SHARED;
}

type Remark = Pick<Finding, 'title' | 'routes'>;

/** A remark with no route, such as one about a text program, may be about any. */
export function isSameRemark(a: Remark, b: Remark): boolean {
  const pages = new Set(a.routes.map(pathTemplateOf));
  const sharePage = pages.size === 0 || b.routes.length === 0 || b.routes.some((own) => pages.has(pathTemplateOf(own)));
  return sharePage && isSameWording(a.title, b.title);
}

function wordsOf(text: string): Set<string> {
  const words = text
    .toLowerCase()
    .replace(/n['’]t\b/g, ' not')
    .match(/[\p{L}\p{N}]+/gu);
  return new Set(words?.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)s$/, '')));
}
