export const path = '/branches';
export const title = 'Branches';
export const parent = '/about';

export const render = ({ defect }) => `
<p data-position='${defect('branch-position-malformed') ? '{lat: 54.1}' : '{"lat": 54.1}'}'>The mobile library stops at Mill Lane on Thursdays.</p>
<script type="module">
  const stop = document.querySelector('[data-position]');
  try {
    stop.title = 'Latitude ' + JSON.parse(stop.dataset.position).lat;
  } catch (error) {
    console.error('Could not place the branch', error);
  }
</script>`;
