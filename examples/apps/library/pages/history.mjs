export const path = '/history';
export const title = 'Our history';
export const parent = '/about';

export const render = ({ defect }) => `
<img id="site-photo" src="/hills.svg" ${defect('photo-without-alt') ? '' : 'alt="The empty site in 1902"'} width="240" height="160">
<p>The reading room was built by the mill workers, on a field below the hill.</p>`;
