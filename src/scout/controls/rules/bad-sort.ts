import { quote } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import type { Column } from '../probes/column.js';
import { filled, isInOrder, isInTextOrder, keepsOrder, kindOf } from './order.js';

/** Digits that are a name, and may well be sorted as one. */
const CODE = /\b(?:id|code|zip|postcode|phone|sku|ref|reference|isbn|account|version)\b/i;

/** Judges a column after a control sorted it, against how it stood before. */
export function badSort(before: Column, after: Column, template: string): Sighting[] {
  const { name, claim, selector, cells, signature } = after;
  const values = filled(after.values);
  if (new Set(values).size < 3 || keepsOrder(values, claim)) return [];
  const moved = withoutPinned(filled(before.values), values);
  if (moved.length >= Math.max(3, values.length / 2) && isInOrder(moved, claim)) return [];
  const kind = kindOf(values);
  const hasMoved = before.values.join('\n') !== after.values.join('\n');
  const asText = kind !== 'text' && isInTextOrder(values) && !isInOrder(values);
  if (asText && CODE.test(name)) return [];
  // Words may follow an order that only the app knows, such as a priority or a surname, but not both ways at once.
  const contradicts = kind !== 'text' || (!hasMoved && before.claim !== undefined && before.claim !== claim);
  if (claim ? !contradicts : !(asText && hasMoved)) return [];

  const sample = values.slice(0, 6).map(quote).join(', ');
  return [
    {
      rule: 'bad-sort',
      key: `${template} ${signature} ${name.toLowerCase()}`,
      severity: 'medium',
      title: asText ? `${quote(name)} is sorted as text` : `${quote(name)} is not in the order that the page says`,
      message: asText
        ? `Sorting by ${quote(name)} orders ${kind}s by their characters, not their value: ${sample}.`
        : `The page says that ${quote(name)} is ${claim}, but users see ${sample}.`,
      viewport: 'desktop',
      selector,
      expectation: { kind: 'in-order', selector, cells, values: kind, direction: claim },
      clues: [],
    },
  ];
}

/** Without the rows at either end that stayed where they were, such as favourites and a total. */
function withoutPinned(before: readonly string[], after: readonly string[]): string[] {
  const hasMoved = (value: string, at: number) => value !== before[at];
  return after.slice(Math.max(after.findIndex(hasMoved), 0), after.findLastIndex(hasMoved) + 1);
}
