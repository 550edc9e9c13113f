export const title = 'Charging tax';

export const render = ({ draw }) => draw('<p>Add your tax number once, and Tally puts it on every invoice.</p>');
