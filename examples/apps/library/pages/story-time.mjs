export const path = '/events/story-time';
export const title = 'Story time';
export const parent = '/events';

export const render = ({ defect }) => `
<link rel="stylesheet" href="/${defect('styles-missing') ? 'storytime' : 'story-time'}.css">
<p class="card session">Songs and picture books for under-fives, on Tuesdays at ten.</p>`;
