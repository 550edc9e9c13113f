export const path = '/services';
export const title = 'Services';

export const render = () => '<p>Everything here is free with a library card, except printing.</p>';
