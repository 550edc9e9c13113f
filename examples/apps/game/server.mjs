import { asset, html, serve } from '../shared/serve.mjs';

const page = (title, body) =>
  html(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/game.css">
</head>
<body>
<nav><a href="/">Play</a> <a href="/options">Options</a></nav>
<main><h1>${title}</h1>${body}</main>
</body>
</html>`);

const game = (defect) =>
  page(
    'Windfall',
    `<canvas width="640" height="420" role="img" aria-label="An orchard with falling apples"
  data-waves="${defect('second-wave') ? 1 : 3}"></canvas>
<script type="module" src="/game.js"></script>`,
  );

const options = (defect) => {
  const tag = defect('sound-switch') ? 'div' : 'button';
  return page(
    'Options',
    `<p>Move the basket with the arrow keys or the pointer.</p>
<${tag} id="sound" class="switch">Sound</${tag}>
<p role="status">The sound is on.</p>
<script type="module" src="/options.js"></script>`,
  );
};

serve(new URL('./', import.meta.url), ({ path, defect }) => {
  if (path === '/') return game(defect);
  if (path === '/options') return options(defect);
  return asset(new URL('public/', import.meta.url), path) ?? html('<!doctype html><h1>Not found</h1>', 404);
});
