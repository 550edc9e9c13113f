export const path = '/about';
export const title = 'About us';

export const render = () => '<p>Fernhill has had a public library since 1904.</p>';
