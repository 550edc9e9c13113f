export const path = '/rooms/planner';
export const title = 'Room planner';
export const parent = '/services';

export const render = ({ defect }) => `
<section id="size">
  <h2>Step 1 of 2</h2>
  <label>Group size <select><option>Up to four</option><option>Up to twelve</option></select></label>
  <button id="next">Next</button>
</section>
<section id="result" hidden>
  <h2>Step 2 of 2</h2>
  <button id="suggest">Suggest a room</button><p role="status"></p>
</section>
<script type="module">
  import { $, say } from '/widgets.js';
  $('#next').onclick = () => {
    $('#size').hidden = true;
    $('#result').hidden = false;
    $('#suggest').focus();
  };
  $('#suggest').onclick = () => {
    const { selectedIndex } = $('${defect('planner-throws') ? '#group select' : '#size select'}');
    say(selectedIndex === 0 ? 'Ash would suit you.' : 'Oak would suit you.');
  };
</script>`;
