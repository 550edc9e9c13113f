import { escape } from '../markup.js';
import { $, onSubmit } from '../widgets.js';

export const title = 'Notes';

export function render({ draw, defect }) {
  draw(`<p>A scratch pad, kept until you leave this page.</p>
    <form><label>Note <textarea name="note" required></textarea></label><button>Add note</button></form><div id="notes"></div>`);
  onSubmit($('form'), ({ note }) => {
    $('#notes').insertAdjacentHTML('beforeend', `<div class="card">${defect('note-rendered-as-markup') ? note : escape(note)}</div>`);
    $('form').reset();
  });
}
