export const path = '/reading-lists/summer';
export const title = 'Summer reading';
export const parent = '/';

export const render = () =>
  '<p>Take <a href="/books/2">Bread at Home</a> or <a href="/books/3">Canals of the North</a> on holiday.</p>';
