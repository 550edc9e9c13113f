export const path = '/children';
export const title = 'For children';
export const parent = '/services';

export const render = ({ defect }) => `
<div class="card" style="padding: 64px 24px; ${defect('banner-lost-colours') ? '' : 'color: #fff; background: #1f5c3d'}">
  <h2>A corner of your own</h2><p>Bean bags, picture books and no need to whisper.</p>
</div>`;
