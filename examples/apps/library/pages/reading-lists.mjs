export const path = '/reading-lists';
export const title = 'Reading lists';
export const parent = '/';

export const render = ({ defect }) => `
<p>Chosen by our staff. Start with the
<a href="/reading-lists/${defect('list-renamed') ? 'summer-reads' : 'summer'}">summer list</a>.</p>`;
