export const path = '/printing';
export const title = 'Printing';
export const parent = '/services';

export const render = ({ defect }) => `
<div class="card">
  <p id="prices" style="max-width: 280px; overflow: hidden; ${defect('prices-cut-off') ? 'height' : 'min-height'}: 60px">
    Black and white pages cost ten pence and colour pages cost fifty. Send your file from any library computer, then
    collect it at the desk before we close. We take cards but not cash.
  </p>
</div>`;
