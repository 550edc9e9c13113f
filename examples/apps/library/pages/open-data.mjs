export const path = '/open-data';
export const title = 'Open data';
export const parent = '/help';

export const render = () => `
<p>The catalogue can be read as JSON. A book with no year gives <code>undefined</code>, and sums over it give <code>NaN</code>.</p>
<p>The order of results is undefined unless you ask for one.</p>
<pre><code>String(book) // [object Object]
template: Dear {{ name }}</code></pre>
<button data-copies="/catalogue?sort=year">Copy address</button>`;
