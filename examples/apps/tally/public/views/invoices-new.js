import { escape, field, status } from '../markup.js';
import { $, NOT_SAVED, onSubmit, save, say } from '../widgets.js';

export const title = 'New invoice';

export function render({ draw, defect }) {
  draw(`<form><h2>Step 1 of 2</h2>${field('Client', 'client')}<button>Next</button></form>`);
  onSubmit($('form'), ({ client }) => {
    draw(`<form><h2>Step 2 of 2</h2><p>For ${escape(client)}</p>
      ${field('Amount in pounds', 'total', 'type="number" min="1" max="100000" required')}
      <button>Create invoice</button>${status}</form>`);
    $('input').focus();
    const create = async ({ total }) =>
      (await save('/api/invoices', { client, total })) ? draw('<p role="status">Invoice created.</p>') : say(NOT_SAVED);
    // Without the promise, the button is enabled again at once.
    onSubmit($('form'), defect('invoice-created-twice') ? (values) => void create(values) : create);
  });
}
