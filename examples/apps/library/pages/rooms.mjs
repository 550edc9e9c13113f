import { table } from '../../shared/public/markup.js';

export const path = '/rooms';
export const title = 'Meeting rooms';
export const parent = '/services';

const rooms = table(
  ['Room', 'Seats', 'Floor', 'Screen', 'Hearing loop'],
  [
    ['Oak', 12, 'Ground', 'Yes', 'Yes'],
    ['Ash', 4, 'First', 'No', 'Yes'],
  ],
);

export const render = ({ defect }) => `
<div ${defect('rooms-table-too-wide') ? '' : 'class="scrolls" role="region" aria-label="Rooms" tabindex="0"'}>
  <div style="min-width: 720px">${rooms}</div>
</div>`;
