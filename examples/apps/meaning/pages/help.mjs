import { list } from '../../shared/public/markup.js';
import { STATIONS } from '../data.mjs';

export const path = '/help';
export const title = 'Help';

const stations = list(Object.entries(STATIONS).map(([code, name]) => `${name} (${code})`));

export const render = () => `
<h2>Stations</h2>
<p>A bike can be collected from one station and returned to another at no charge.</p>
${stations}
<h2>Questions</h2>
<details><summary>What if plans change?</summary><p>Cancellation is free until 18:00 on the day before the hire.</p></details>
<details><summary>What if a bike comes back late?</summary><p>Each day that has begun costs the day rate.</p></details>`;
