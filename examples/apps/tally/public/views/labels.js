import { status } from '../markup.js';
import { $, say } from '../widgets.js';

export const title = 'Labels';

export function render({ draw, defect }) {
  draw(`<div id="colours" role="group" aria-label="Label colour"><button>Red</button><button>Green</button><button>Blue</button></div>${status}`);
  const buttons = [...$('#colours').children];
  const steps = defect('colour-picker-holds-focus') ? { Tab: 1 } : { ArrowRight: 1, ArrowLeft: -1 };
  for (const [at, button] of buttons.entries()) {
    button.onclick = () => say(`New labels are ${button.textContent.toLowerCase()}.`);
    button.onkeydown = (event) => {
      if (!steps[event.key]) return;
      event.preventDefault();
      buttons.at((at + steps[event.key] * (event.shiftKey ? -1 : 1)) % buttons.length).focus();
    };
  }
}
