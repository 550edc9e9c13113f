import { $ } from '../widgets.js';

export const title = 'Guides';

export function render({ draw, defect }) {
  draw('<button aria-expanded="false" aria-controls="topics">Topics</button><ul id="topics" hidden></ul>');
  $('main button').onclick = () => {
    $('#topics').innerHTML = `<li><a href="/guides/${defect('guide-link-stale') ? 'vat' : 'tax'}">Charging tax</a></li>`;
  };
}
