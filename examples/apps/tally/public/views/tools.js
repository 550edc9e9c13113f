import { list } from '../markup.js';

export const title = 'Tools';

const TOOLS = ['Budget', 'Notes', 'Quotes', 'Reminders', 'Templates', 'Labels', 'Mileage', 'Terms', 'Guides', 'Developers', 'Feedback'];

export const render = ({ draw }) => draw(list(TOOLS.map((name) => `<a href="/${name.toLowerCase()}">${name}</a>`)));
