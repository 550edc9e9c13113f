import { field, status } from '../../shared/public/markup.js';
import { DAY_RATES, DEPOSIT, pounds, STATIONS } from '../data.mjs';
import { named, select } from '../layout.mjs';

export const path = '/book';
export const title = 'New booking';

export const render = ({ defect }) => `
<form id="booking">
  ${field('Customer name', 'customer', 'required autocomplete="off"')}
  ${select('Bike type', 'type', named(Object.keys(DAY_RATES)))}
  ${field('Days', 'days', 'type="number" min="1" max="14" value="1" required')}
  ${select('Collect from', 'collect', STATIONS)}
  ${select('Return to', 'return', STATIONS)}
  <p>A deposit of ${pounds(DEPOSIT)} is held on collection. The desk assigns a bike and then lists the booking.</p>
  <button>Request booking</button>${status}
</form>
<script type="module">
  import { $, NOT_SAVED, onSubmit, save, say } from '/widgets.js';
  onSubmit($('#booking'), async (values) => {
    const saved = await save('/api/requests', {
      customer: values.customer,
      type: values.type,
      days: Number(values.days),
      collectFrom: values.collect,
      returnTo: values.${defect('return-station-copied') ? 'collect' : 'return'},
      depositPence: ${DEPOSIT},
    });
    say(saved ? 'The request has been sent to the desk.' : NOT_SAVED);
  });
</script>`;
