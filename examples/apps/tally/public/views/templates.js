export const title = 'Templates';

export const render = ({ draw }) => draw('<p>This letter goes with each invoice.</p><iframe src="/letter.html" title="Covering letter" width="600" height="200"></iframe>');
