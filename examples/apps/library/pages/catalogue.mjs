import { rows } from '../../shared/public/markup.js';
import { books, linkTo } from '../books.mjs';

export const path = '/catalogue';
export const title = 'Catalogue';

const COLUMNS = { title: 'Title', year: 'Year', pages: 'Pages' };

export function render({ query, defect }) {
  const key = Object.keys(COLUMNS).find((column) => column === query.get('sort')) ?? 'title';
  const sign = query.has('desc') ? -1 : 1;
  const numeric = !defect('pages-sorted-as-text');
  const sorted = books.toSorted((a, b) => sign * String(a[key]).localeCompare(String(b[key]), 'en', { numeric }));
  const heading = ([column, name]) => {
    const state = column === key ? `aria-sort="${sign > 0 ? 'ascending' : 'descending'}"` : '';
    return `<th scope="col" ${state}><a href="?sort=${column}${column === key && sign > 0 ? '&amp;desc=1' : ''}">${name}</a></th>`;
  };
  return `<table><thead><tr>${Object.entries(COLUMNS).map(heading).join('')}</tr></thead>
<tbody>${rows(sorted.map((book) => [linkTo(book), book.year, book.pages]))}</tbody></table>`;
}
