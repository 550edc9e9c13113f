export const path = '/notices';
export const title = 'Notice board';
export const parent = '/about';

export const api = { '/api/notices': () => ['The lift is being serviced on Friday.', 'The garden is open again.'] };

export const render = ({ defect }) => `
<div id="notices"></div>
<script type="module">
  import { list } from '/markup.js';
  import { $, read } from '/widgets.js';
  try {
    const notices = await ${defect('notices-failure-hidden') ? "read('/api/v1/notices').catch(() => [])" : "read('/api/notices')"};
    $('#notices').innerHTML = notices.length > 0 ? list(notices) : '<p>No notices yet.</p>';
  } catch {
    $('#notices').innerHTML = '<p role="alert">Sorry, we could not load the notices.</p>';
  }
</script>`;
