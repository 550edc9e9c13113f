export const title = 'Changelog';

export const render = ({ draw }) => draw('<p>Fixed: totals no longer show as <code>NaN</code> when a rate is <code>undefined</code>.</p>');
