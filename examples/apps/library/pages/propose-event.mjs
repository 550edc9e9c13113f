export const path = '/events/propose';
export const title = 'Propose an event';
export const parent = '/events';

export const render = ({ defect }) => `
<form id="proposal" novalidate>
  <label>Event name <input name="event" required></label>
  <label>Your email <input name="email" type="email" required></label>
  <button>Send proposal</button><p role="status"></p>
</form>
<script type="module">
  import { $, NOT_SAVED, onSubmit, save, say } from '/widgets.js';
  onSubmit($('#proposal'), async (values) => {
    if (!$('#proposal').${defect('proposal-refused-silently') ? 'checkValidity' : 'reportValidity'}()) return;
    say((await save('/api/proposals', values)) ? 'Thank you, we have your proposal.' : NOT_SAVED);
  });
</script>`;
