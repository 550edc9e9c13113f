import { escape, field, table } from '../../shared/public/markup.js';
import { bookings } from '../data.mjs';
import { named, select } from '../layout.mjs';

export const path = '/bookings';
export const title = 'Bookings';

export function render({ query, defect }) {
  const canSearch = !defect('customer-search-missing');
  const [status, name] = [query.get('status'), (canSearch && query.get('customer')) || ''];
  const shown = bookings.filter(
    (booking) => (!status || booking.status === status) && booking.customer.toLowerCase().includes(name.toLowerCase()),
  );
  const cells = shown.map((booking) => [
    `<a href="/bookings/${booking.id}">${booking.id}</a>`,
    booking.customer,
    booking.bike,
    booking.from,
    booking.days,
    booking.status,
  ]);
  return `
<form action="/bookings">
  ${canSearch ? field('Search by customer', 'customer', `type="search" value="${escape(name)}"`) : ''}
  ${select('Status', 'status', { '': 'Any status', ...named(['Reserved', 'Out', 'Cancelled']) }, status)}
  <button>Filter</button>
</form>
<p>Showing ${shown.length} of ${bookings.length} bookings.</p>
${shown.length > 0 ? table(['No.', 'Customer', 'Bike', 'From', 'Days', 'Status'], cells) : '<p>Try another name or status.</p>'}`;
}
