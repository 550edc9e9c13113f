import { status } from '../markup.js';
import { $ } from '../widgets.js';

export const title = 'Mileage';

export function render({ draw, defect }) {
  draw(`<p>You drove 320 miles this month.</p>
    <button id="rate" aria-describedby="tip">About the rate</button><p id="tip" class="tip" role="tooltip" hidden>45p a mile.</p>
    <button id="recalculate">Recalculate</button>${status}`);
  const [rate, tip, result] = [$('#rate'), $('#tip'), $('[role=status]')];
  tip.style.cssText = 'position: absolute; pointer-events: none';
  rate.onclick = rate.onfocus = () => (tip.hidden = false);
  rate.onmouseleave = rate.onblur = () => (tip.hidden = true);
  rate.onmouseenter = () => {
    tip.hidden = false;
    if (defect('tooltip-logs-error')) console.error('Missing translation: mileage.rate.tooltip');
  };
  $('#recalculate').onclick = () => {
    const trips = defect('recalculation-throws-later') ? { items: [200, 120] } : [200, 120];
    result.textContent = 'Your claim will be updated in a moment.';
    setTimeout(() => (result.textContent = `You can claim £${trips.reduce((sum, miles) => sum + miles) * 0.45}.`), 2000);
  };
}
