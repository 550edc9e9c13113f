import { page } from '../support/site.js';

const STYLE = '<style>body { font: 16px/24px sans-serif } button { border: 0; padding: 12px; color: #fff }</style>';
const button = (label, colour) => `<button style="background: ${colour}">${label}</button>`;
const GIFTS = `<button style="background: #555" onclick="gifts.showModal()">Options</button>
<dialog id="gifts"><h2>Wrapping</h2><p>Paper or a box</p></dialog>`;

/** The change renames and recolours one button, and puts a new one where the base's first is. */
export function shop(side) {
  const isHead = side === 'head';
  const buttons = isHead ? button('Save for later', '#555') + button('Check out', '#17692f') : button('Buy', '#1c5aa6');
  return {
    'index.html': page(
      'Home',
      '<p>Pay by card or in cash at the checkout, as you like.</p><a href="/cart.html">Cart</a>',
    ),
    'about.html': page('About'),
    'cart.html': page(
      'Cart',
      `${STYLE}<p>${buttons.replace(/<button(?=[^<]*(?:Check out|Buy))/, '<button id="pay"')}</p>
<p>${GIFTS.replace('a box', isHead ? 'a tin' : 'a box')}</p>`,
    ),
  };
}
