const SECTIONS = {
  '/catalogue': 'Catalogue',
  '/events': 'Events',
  '/services': 'Services',
  '/about': 'About',
  '/help': 'Help',
};

const links = Object.entries(SECTIONS)
  .map(([path, name]) => `<a href="${path}">${name}</a>`)
  .join('');

export const bare = (title, body) => `<!doctype html>
<html lang="en">
<head>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} | Fernhill Library</title>
  <link rel="icon" href="/hills.svg">
  <link rel="stylesheet" href="/base.css">
  <link rel="stylesheet" href="/library.css">
  <script type="module" src="/site.js"></script>
</head>
<body>${body}</body>
</html>`;

export const layout = ({ user }, title, content) =>
  bare(
    title,
    `
<a class="skip" href="#content">Skip to content</a>
<header>
  <a href="/"><strong>Fernhill Library</strong></a>
  <nav aria-label="Main">${links}${user ? '<a href="/staff">Staff</a>' : '<a href="/sign-in">Sign in</a>'}</nav>
</header>
<main id="content"><h1>${title}</h1>${content}</main>
<footer>
  Free to join and open to all.
  ${user ? '<form method="post" action="/sign-out" data-once><button>Sign out</button></form>' : ''}
</footer>`,
  );
