import { tabs } from '../markup.js';
import { $ } from '../widgets.js';

export const title = 'Settings';

export function render({ draw, defect }) {
  draw(tabs('Settings', {
    Studio: '<p>Invoices are sent in pounds, and are due after thirty days.</p><button disabled>Change currency</button>',
    Branding: `<p>Your logo:</p><img id="logo" src="/hills.svg" ${defect('logo-without-alt') ? '' : 'alt="Studio logo"'} width="120" height="80">`,
    Numbering: `<p>The next invoice is number <span id="number">49</span>.</p>
      <button id="skip-number" ${defect('arrow-button-unnamed') ? '' : 'aria-label="Skip a number"'}><span aria-hidden="true">→</span></button>`,
  }));
  $('#skip-number').onclick = () => $('#number').textContent++;
}
