export const path = '/large-print';
export const title = 'Large print';
export const parent = '/services';

export const render = ({ defect }) => `
<p id="sample">Our large-print books look like this.</p>
<button id="larger" ${defect('icon-button-unnamed') ? '' : 'aria-label="Larger text"'}>
  <svg aria-hidden="true" width="16" height="16"><path d="M8 0v16M0 8h16" stroke="#fff" stroke-width="3"/></svg>
</button>
<script type="module">
  import { $ } from '/widgets.js';
  let size = 16;
  $('#larger').onclick = () => ($('#sample').style.fontSize = Math.min((size += 4), 32) + 'px');
</script>`;
