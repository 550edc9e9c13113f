import { field, status } from '../markup.js';
import { $, NOT_SAVED, onSubmit, save, say } from '../widgets.js';

export const title = 'Quotes';

export function render(view) {
  view.draw(`<button data-opens="quote">New quote</button>${status}
    <dialog id="quote" aria-label="New quote"><form>
      ${field('Client', 'client')}${field('Description of the work', 'work')}
      <button>Save quote</button><button type="button" data-closes>Cancel</button>${status}
    </form></dialog>`);
  onSubmit($('form'), async (values) => {
    const saved = await save('/api/quotes', values);
    if (saved || view.defect('quote-dialog-discarded')) render(view);
    say(saved ? 'Quote saved.' : NOT_SAVED);
  });
}
