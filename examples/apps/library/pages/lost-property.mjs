export const path = '/lost-property';
export const title = 'Lost property';
export const parent = '/help';

export const api = { '/api/lost-property': () => [] };

export const render = () => `
<div id="items"></div>
<script type="module">
  import { list } from '/markup.js';
  import { $, read } from '/widgets.js';
  $('#items').innerHTML = await read('/api/lost-property').then(
    (items) => (items.length > 0 ? list(items) : '<p>No items found.</p>'),
    () => '<p role="alert">Sorry, we could not load the list.</p>',
  );
</script>`;
