import { $ } from '../widgets.js';

export const title = 'Overview';

export function render({ draw, go }) {
  draw(`<div class="columns">
      <div class="card"><h2>£4,985</h2><p>invoiced this month</p><button id="start">Start the timer</button></div>
      <div class="card"><h2>£410</h2><p>last payment</p><button id="receipt">View receipt</button></div>
    </div>
    <p><a href="/plans">Plans</a> · <a href="/offers">Offers</a> · <a href="/changelog" data-reload>Changelog</a></p>`);
  $('#start').onclick = () => go('/timer');
  $('#receipt').onclick = () => go('/receipt');
}
