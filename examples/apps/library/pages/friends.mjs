export const path = '/friends';
export const title = 'Friends of the library';
export const parent = '/about';

export const render = ({ defect }) => `
${defect('links-without-outline') ? '<style>.ways a:focus { outline: none; }</style>' : ''}
<p>The Friends raise money for events and new books.</p>
<p class="ways"><a href="/contact">Write to the Friends</a></p>`;
