export const title = 'Page not found';

export const render = ({ draw }) => draw('<p>There is nothing at this address.</p>');
