import type { Kit } from '../../../browser/page-kit.js';

export type Direction = 'ascending' | 'descending';

/** The values that a control sorts by, in the order shown. */
export interface Column {
  /** The table or list. */
  selector: string;
  signature: string;
  /** Finds the cells, from there. */
  cells: string;
  name: string;
  values: string[];
  /** What the header or the control says the order is. */
  claim?: Direction | undefined;
  /** Finds the header that was clicked by its place, and the link that it now has. */
  header?: string | undefined;
  link?: string | undefined;
}

/** Runs in the page: the column that this header sorts, or that a "Sort by" control with these words names. */
export function readColumn(kit: Kit, { selector, words }: { selector: string; words: string }): Column | undefined {
  const HEADER = 'th, [role=columnheader]';
  const MONEY = /^(?:[$€£¥] ?\d[\d.,]{0,15}|\d[\d.,]{0,15} ?[$€£¥])$/;
  const control = kit.resolve(selector);
  if (!control) return undefined;
  const nameOf = (header: Element) => kit.tidy(header.textContent?.replace(/[^\p{L}\p{N} #]/gu, ''));
  const said = /low\w{0,3}\W{1,3}(?:to )?high|ascending|(?:cheapest|oldest|lowest) first/i.test(words)
    ? 'ascending'
    : /high\w{0,3}\W{1,3}(?:to )?low|descending|(?:newest|highest) first/i.test(words)
      ? 'descending'
      : undefined;

  function column(box: Element, cells: string, name: string, claim: Direction | undefined): Column {
    const shown = [...box.querySelectorAll<HTMLElement>(cells)].filter(kit.isVisible).slice(0, 200);
    const values = shown.map((cell) => kit.tidy(cell.innerText));
    return { selector: kit.selectorOf(box), signature: kit.signatureOf(box), cells, name, values, claim };
  }

  function ofHeader(header: Element, claim: Direction | undefined): Column | undefined {
    const table = header.closest('table, [role=table], [role=grid]');
    const headers = [...(header.parentElement?.children ?? [])];
    // Groups and spans have an order of their own.
    if (!table || table.querySelector('[rowspan], th[colspan], tbody ~ tbody, tbody table, [aria-level]'))
      return undefined;
    const rows = table.matches('table')
      ? 'tbody > tr:has(td):not(:has([colspan]))'
      : '[role=row]:not(:has([role=columnheader]))';
    return column(table, `${rows} > :nth-child(${headers.indexOf(header) + 1})`, nameOf(header), claim);
  }

  const own = kit.closest(control, HEADER);
  if (own) {
    const claim = own.getAttribute('aria-sort');
    const found = ofHeader(own, claim === 'ascending' || claim === 'descending' ? claim : undefined);
    const place = [...(own.parentElement?.children ?? [])].indexOf(own) + 1;
    const header = `${found?.selector} :is(${HEADER}):nth-child(${place})`;
    const link = [...own.querySelectorAll('a[href]')].find((at) => nameOf(at) !== '');
    return (
      found && {
        ...found,
        header: kit.resolve(header) === own ? header : undefined,
        link: link && kit.selectorOf(link),
      }
    );
  }
  if (!said && !/\b(?:sort|order by)/i.test(words)) return undefined;
  const shown = kit.elements().filter(kit.isVisible);
  const named = shown.filter(
    (at) => at.matches(HEADER) && nameOf(at).length > 2 && words.toLowerCase().includes(nameOf(at).toLowerCase()),
  );
  if (named[0]) return named.length === 1 ? ofHeader(named[0], said) : undefined;

  const prices = shown.filter((at) => at.childElementCount === 0 && MONEY.test(kit.tidy(at.textContent)));
  const kindOf = (at: Element) => at.localName + (kit.classesOf(at)[0] ?? '');
  const [first] = prices;
  if (!/price/i.test(words) || !first || prices.some((at) => kindOf(at) !== kindOf(first))) return undefined;
  const list = kit.lineage(first).find((at) => prices.every((price) => at.contains(price)));
  const isOneEach = list && [...list.children].every((item) => prices.filter((at) => item.contains(at)).length === 1);
  return isOneEach ? column(list, kindOf(first), 'Price', said) : undefined;
}
