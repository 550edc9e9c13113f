export const path = '/computers';
export const title = 'Computers';
export const parent = '/services';

export const render = ({ defect }) => `
<p>Eight computers are free to use for an hour at a time.</p>
<style>
  .shortcuts { display: flex; gap: 8px; padding: 8px; overflow: clip; flex-wrap: ${defect('shortcuts-do-not-wrap') ? 'nowrap' : 'wrap'}; }
  .shortcuts a { flex: 0 0 220px; }
</style>
<div class="shortcuts"><a href="/printing">Printing</a><a href="/hours">Hours</a><a href="/join">Get a card</a></div>`;
