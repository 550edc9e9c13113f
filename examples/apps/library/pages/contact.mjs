export const path = '/contact';
export const title = 'Contact us';
export const parent = '/about';

export const render = ({ defect }) => `
<form id="contact">
  <label>Your email <input name="email" type="email" required></label>
  <label>Message <textarea name="message" required minlength="10"></textarea></label>
  <button>Send message</button><p role="status"></p>
</form>
<script type="module">
  import { $, NOT_SAVED, onSubmit, post, say } from '/widgets.js';
  onSubmit($('#contact'), async (values) => {
    const response = await post('/api/messages', values).catch(() => null);
    say(${defect('contact-ignores-status') ? 'response' : 'response?.ok'} ? 'Thank you, your message has been sent.' : NOT_SAVED);
  });
</script>`;
