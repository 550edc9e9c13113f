import { table } from '../../shared/public/markup.js';
import { bikes, bookings, DAY_RATES, DEPOSIT, EXTRAS, LONG_HIRE, pounds } from '../data.mjs';

const bookingAt = (path) => bookings.find(({ id }) => path === `/bookings/${id}`);

export const matches = (path) => bookingAt(path) !== undefined;
export const titleOf = ({ path }) => `Booking ${bookingAt(path).id}`;

export function render({ path, defect }) {
  const { customer, bike, from, days, status, extras } = bookingAt(path);
  const { type } = bikes.find(({ name }) => name === bike);
  const rates = [[`${bike} (${type})`, DAY_RATES[type]], ...extras.map((extra) => [extra, EXTRAS[extra]])];
  const charged = defect('total-drops-last-extra') ? rates.slice(0, -1) : rates;
  const discount = days >= LONG_HIRE.days ? (DAY_RATES[type] * days * LONG_HIRE.percent) / 100 : 0;
  const total = charged.reduce((sum, [, rate]) => sum + rate * days, -discount);
  const cells = rates.map(([item, rate]) => [item, pounds(rate), days, pounds(rate * days)]);
  if (discount > 0) cells.push([`Long hire, ${LONG_HIRE.percent}% off the bike`, '', '', pounds(-discount)]);
  return `
<p>${customer}, from ${from}. Status: ${status}.</p>
${table(['Item', 'A day', 'Days', 'Amount'], cells)}
<p id="total"><strong>Total: ${pounds(total)}</strong></p>
<p>Deposit: ${pounds(DEPOSIT)}. It is held on the customer's card, and is not part of the total.</p>
<p><a href="/bookings">All bookings</a></p>`;
}
