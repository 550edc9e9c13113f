import { books } from '../books.mjs';

const bookAt = (path) => books.find(({ id }) => path === `/books/${id}`);

export const path = '/books/1';
export const matches = bookAt;
export const title = 'Book details';

export function render(request) {
  const book = bookAt(request.path);
  return `<h2>${book.title}</h2><p>Published in ${book.year}, ${book.pages} pages. On the shelf now.</p>
<button disabled>Renew</button> <p>Only books that you have borrowed can be renewed.</p>`;
}
