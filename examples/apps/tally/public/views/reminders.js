import { status } from '../markup.js';
import { $, NOT_SAVED, save, say } from '../widgets.js';

export const title = 'Reminders';

export function render({ draw, defect }) {
  draw(`<p>Brook Cycles has not paid yet.</p>
    <button id="remind">Save reminder</button><button id="pin" aria-pressed="false">Pin client</button>${status}`);
  const [remind, pin] = [$('#remind'), $('#pin')];
  remind.onclick = async () => {
    remind.disabled = true;
    const saved = await save('/api/reminders');
    say(saved || defect('reminder-always-saved') ? 'Reminder saved.' : NOT_SAVED);
    remind.disabled = false;
  };
  // Optimistic: shown at once, and taken back if the write fails.
  pin.onclick = async () => {
    const pinned = pin.ariaPressed !== 'true';
    Object.assign(pin, { ariaPressed: pinned, disabled: true });
    say(pinned ? 'Client pinned.' : 'Client unpinned.');
    if (!(await save('/api/pins', { pinned }))) {
      pin.ariaPressed = !pinned;
      say(NOT_SAVED);
    }
    pin.disabled = false;
  };
}
