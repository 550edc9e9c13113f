import { table } from '../../shared/public/markup.js';
import { DAY_RATES, EXTRAS, LONG_HIRE, pounds } from '../data.mjs';

export const path = '/prices';
export const title = 'Prices';

export function render({ defect }) {
  const rates = { ...DAY_RATES, ...(defect('electric-rate-stale') && { Electric: 3200 }) };
  const fiveDays = (rate) => (rate * LONG_HIRE.days * (100 - LONG_HIRE.percent)) / 100;
  const bikes = Object.entries(rates).map(([type, rate]) => [type, pounds(rate), pounds(fiveDays(rate))]);
  const extras = Object.entries(EXTRAS).map(([extra, rate]) => [extra, pounds(rate)]);
  return `
<h2>Bikes</h2>
${table(['Type', 'A day', 'Five days'], bikes)}
<p>Hires of ${LONG_HIRE.days} days or more get ${LONG_HIRE.percent}% off the bike. All prices include VAT.</p>
<h2>Extras</h2>
${table(['Extra', 'A day'], extras)}`;
}
