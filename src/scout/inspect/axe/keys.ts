import { z } from 'zod';
import type { AxeViolation } from './run-axe.js';

const linkSchema = z.object({ nodeColor: z.string() });

/** One component is one finding, but two things that were written separately are two. */
export function keyOf(violation: AxeViolation): string {
  const { rule, element, icon, checks } = violation;
  if (element.tag === 'html') return 'page';
  if (rule === 'link-in-text-block') {
    return checks.map(({ data }) => linkSchema.safeParse(data).data?.nodeColor).find(Boolean) ?? 'links in text';
  }
  // A scrolling box is the same box wherever it is placed.
  if (rule === 'scrollable-region-focusable') return element.name;
  const parts = [element.signature, rule.endsWith('-name') ? icon : '', withoutNumbers(ownWordsOf(violation))];
  return parts.filter(Boolean).join(' ');
}

function ownWordsOf({ element: { tag, name, inItem, attributes }, caption }: AxeViolation): string {
  const values = new Map(attributes);
  // A field's name is the author's even in a table row; only the row's number is data.
  if (/^(?:input|select|textarea)$/.test(tag))
    return values.get('name') ?? (inItem || name.includes('#') ? '' : caption);
  return name === tag && !inItem ? pathOf(values.get('src') ?? values.get('href') ?? '') : '';
}

/** Without the host, the query, or the hash that a bundler puts before the extension. */
function pathOf(address: string): string {
  if (/^(?:data|blob):/.test(address)) return '';
  const [path = ''] = address.replace(/^(?:https?:)?\/\/[^/]*/, '').split('?');
  return path.replace(/[-.][\w-]{8}(?=\.\w{2,5}$)/, (part) => (/[A-Z\d]/.test(part) ? '' : part));
}

/** Row numbers and record ids go; the digit of `address2` stays. */
function withoutNumbers(text: string): string {
  const words = text.split(/[^\p{L}\d]+/u);
  return words.filter((word) => /^(?:\p{L}+|\p{L}{4,}\d)$/u.test(word)).join(' ');
}
