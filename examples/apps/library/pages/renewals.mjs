export const path = '/renewals';
export const title = 'Renewals';
export const parent = '/help';

export const render = ({ defect }) => `
<p>Most books can be renewed twice.</p>
<button id="show-limits">Show loan limits</button>
<p id="limits" hidden>Twelve books and four films at a time.</p>
<script type="module">
  const limits = document.getElementById('limits');
  const button = document.getElementById('${defect('limits-button-unwired') ? 'toggle-limits' : 'show-limits'}');
  button?.addEventListener('click', () => (limits.hidden = !limits.hidden));
</script>`;
