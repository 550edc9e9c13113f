import { field, status } from '../markup.js';
import { $, NOT_SAVED, onSubmit, save, say } from '../widgets.js';

export const title = 'Feedback';

export function render({ draw, defect }) {
  draw(`<form>${field('What could be better?', 'idea')}
      <div hidden>${field('Phone', 'phone', `type="tel" ${defect('hidden-field-blocks-feedback') ? 'required' : ''}`)}</div>
      <button>Send feedback</button>${status}</form>`);
  onSubmit($('form'), async (values) => say((await save('/api/feedback', values)) ? 'Thank you for your feedback.' : NOT_SAVED));
}
