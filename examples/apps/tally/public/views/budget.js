import '../budget-meter.js';

export const title = 'Budget';

export const render = ({ draw }) => draw('<div class="card"><budget-meter data-spent="850" data-limit="2000" data-label="£2,000"></budget-meter></div>');
