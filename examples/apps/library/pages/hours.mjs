export const path = '/hours';
export const title = 'Opening hours';
export const parent = '/about';

export const api = { '/api/occupancy': () => ({ state: 'done', seats: 14 }) };

export const render = ({ defect }) => `
<p>Monday to Saturday, nine to six.</p>
<h2>How busy is it?</h2>
<p id="occupancy"><span class="spinner"></span> Loading…</p>
<script type="module">
  import { $, read } from '/widgets.js';
  try {
    const { state, seats } = await read('/api/occupancy');
    if (state === '${defect('occupancy-never-shown') ? 'ready' : 'done'}') $('#occupancy').textContent = seats + ' seats are free.';
  } catch {
    $('#occupancy').textContent = 'Sorry, we could not load the seat count.';
  }
</script>`;
