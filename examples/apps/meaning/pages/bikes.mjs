import { table } from '../../shared/public/markup.js';
import { bikes, DAY_RATES, pounds } from '../data.mjs';
import { named, select } from '../layout.mjs';

export const path = '/bikes';
export const title = 'Bikes';

export function render({ query, defect }) {
  const [type, size] = [query.get('type'), query.get('size')];
  const wanted = size && defect('size-filter-fixed') ? 'Medium' : size;
  const shown = bikes.filter((bike) => (!type || bike.type === type) && (!wanted || bike.size === wanted));
  const cells = shown.map((bike) => [bike.name, bike.type, bike.size, pounds(DAY_RATES[bike.type]), bike.status]);
  return `
<form action="/bikes">
  ${select('Type', 'type', { '': 'Any type', ...named(Object.keys(DAY_RATES)) }, type)}
  ${select('Frame size', 'size', { '': 'Any size', ...named(['Small', 'Medium', 'Large']) }, size)}
  <button>Filter</button>
</form>
<p>Showing ${shown.length} of ${bikes.length} bikes.</p>
${shown.length > 0 ? table(['Bike', 'Type', 'Frame size', 'A day', 'Status'], cells) : '<p>Try another type or size.</p>'}`;
}
