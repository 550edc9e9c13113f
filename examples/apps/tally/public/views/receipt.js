import { $ } from '../widgets.js';

export const title = 'Payment received';

export function render({ draw, defect }) {
  draw('<p>Dale Nursery paid £410 by bank transfer. The invoice is now closed.</p>');
  if (defect('receipt-without-navigation')) $('#app').replaceChildren($('main'));
}
