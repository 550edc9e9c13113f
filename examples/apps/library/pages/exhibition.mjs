export const path = '/exhibition';
export const title = 'Exhibition';
export const parent = '/events';

export const render = ({ defect }) => `
<p>Paintings of the valley, in the foyer until spring.</p>
<button id="enlarge">View the painting</button>
<div class="backdrop" hidden>
  <div class="card" role="dialog" aria-modal="true" aria-label="Painting">
    <img src="/hills.svg" alt="Green hills under a low sun" width="240" height="160"><br><button id="close">Close</button>
  </div>
</div>
<script type="module">
  import { $ } from '/widgets.js';
  $('#enlarge').onclick = () => {
    $('.backdrop').hidden = $('[role=dialog]').hidden = false;
    $('#close').focus();
  };
  function close() {
    $('${defect('backdrop-left-behind') ? '[role=dialog]' : '.backdrop'}').hidden = true;
    $('#enlarge').focus();
  }
  $('#close').onclick = close;
  $('#close').onkeydown = (event) => event.key === 'Tab' && event.preventDefault();
  addEventListener('keydown', ({ key }) => key === 'Escape' && close());
</script>`;
