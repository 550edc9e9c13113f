import { escape, field, list } from '../../shared/public/markup.js';
import { books, linkTo } from '../books.mjs';

export const path = '/search';
export const title = 'Search';
export const parent = '/';

export function render({ query, defect }) {
  const words = query.get('q') ?? '';
  const found = books.filter((book) => book.title.toLowerCase().includes(words.toLowerCase()));
  const shown = defect('search-echoes-markup') ? words : escape(words);
  const results = `<h2>Results for ${shown}</h2>${found.length > 0 ? list(found.map(linkTo)) : '<p>No books found.</p>'}`;
  return `<form role="search">${field('Title', 'q', `type="search" required value="${escape(words)}"`)}<button>Search</button></form>
${words ? results : ''}`;
}
