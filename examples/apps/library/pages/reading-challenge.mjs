export const path = '/reading-challenge';
export const title = 'Reading challenge';
export const parent = '/events';

export const render = ({ defect }) => `
<label>Books that you read in a month <input id="pace" type="number" min="0" value="2"></label>
<p role="status">That makes 24 in a year.</p>
<script type="module">
  import { $, say } from '/widgets.js';
  $('#pace').oninput = () => say('That makes ' + 12 * Number($('#pace').value) + ' in a year.');
  $('#pace').onkeydown = (event) => {
    // Keeps letters out of the number.
    const refused = ${defect('number-field-swallows-tab') ? '!/^([0-9]|Backspace)$/' : '/^[a-z]$/'}.test(event.key);
    if (refused) event.preventDefault();
  };
</script>`;
