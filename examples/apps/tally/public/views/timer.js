import { $ } from '../widgets.js';

export const title = 'Timer';

export function render({ draw, defect }) {
  if (defect('timer-renders-nothing')) $('#app').replaceChildren();
  else draw('<p>The timer is running for Alder Bakery.</p>');
}
