import { NOT_LOADED, SPINNER } from '../loading.js';
import { rows } from '../markup.js';
import { $, read } from '../widgets.js';

export const title = 'Invoices';

const day = (date) => new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const cells = ({ client, due, total }) => [client, day(due), `£${total.toLocaleString('en-GB')}`];

export async function render({ draw, defect }) {
  draw(SPINNER);
  const invoices = await read('/api/invoices').catch(() => null);
  if (!invoices) return draw(NOT_LOADED);
  const keys = {
    Client: ({ client }) => client,
    Due: ({ due }) => (defect('dates-sorted-by-name') ? day(due) : due),
    Total: ({ total }) => total,
  };
  draw(`<p><a href="/invoices/new">New invoice</a></p>
    <table><thead><tr>${Object.keys(keys).map((name) => `<th scope="col"><button>${name}</button></th>`).join('')}</tr></thead>
    <tbody>${rows(invoices.map(cells))}</tbody></table>`);
  for (const button of document.querySelectorAll('th button')) {
    button.onclick = () => {
      const [key, heading] = [keys[button.textContent], button.parentElement];
      const sign = heading.ariaSort === 'ascending' ? -1 : 1;
      $('[aria-sort]')?.removeAttribute('aria-sort');
      heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
      $('tbody').innerHTML = rows(invoices.toSorted((a, b) => (key(a) < key(b) ? -sign : sign)).map(cells));
    };
  }
}
