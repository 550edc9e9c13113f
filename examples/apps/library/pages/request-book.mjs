export const path = '/request-a-book';
export const title = 'Request a book';
export const parent = '/services';

export const render = ({ defect }) => `
<form id="request">
  <label>Book title <input name="title" required></label>
  <label>Why should we stock it? <textarea name="reason" required></textarea></label>
  <button>Send request</button><p role="status"></p>
</form>
<script type="module">
  import { $, NOT_SAVED, onSubmit, save, say } from '/widgets.js';
  onSubmit($('#request'), async (values) => {
    const saved = await save('/api/requests', values);
    ${defect('request-form-cleared') ? '' : 'if (saved) '}$('#request').reset();
    say(saved ? 'Thank you, we will look for it.' : NOT_SAVED);
  });
</script>`;
