const SECTIONS = {
  '/bikes': 'Bikes',
  '/bookings': 'Bookings',
  '/book': 'New booking',
  '/prices': 'Prices',
  '/workshop': 'Workshop',
  '/help': 'Help',
};

const links = Object.entries(SECTIONS)
  .map(([path, name]) => `<a href="${path}">${name}</a>`)
  .join('');

export const layout = (title, content) => `<!doctype html>
<html lang="en">
<head>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} | Quayside Bike Hire</title>
  <link rel="icon" href="/hills.svg">
  <link rel="stylesheet" href="/base.css">
  <link rel="stylesheet" href="/hire.css">
</head>
<body>
<header><a href="/"><strong>Quayside Bike Hire</strong></a><nav aria-label="Main">${links}</nav></header>
<main><h1>${title}</h1>${content}</main>
<footer>The hire desk is open from 8:00 to 18:00 every day.</footer>
</body>
</html>`;

/** `options` holds each value's text. */
export function select(label, name, options, chosen) {
  const option = ([value, text]) => `<option value="${value}"${value === chosen ? ' selected' : ''}>${text}</option>`;
  return `<label for="${name}">${label}</label>
  <select id="${name}" name="${name}">${Object.entries(options).map(option).join('')}</select>`;
}

export const named = (names) => Object.fromEntries(names.map((name) => [name, name]));
