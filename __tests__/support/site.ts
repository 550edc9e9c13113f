export const BROKEN_IMAGE = '<img src="missing-banner.png" alt="Banner" width="200" height="80">';

/** A healthy page of a two-page site. `extra` starts on line 7. */
export function page(title, extra = '') {
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title></head>
<body>
<nav><p><a href="/">Home</a></p><p><a href="/about.html">About</a></p></nav>
<h1>${title}</h1><p>Welcome to the page.</p>
${extra}
</body>
</html>
`;
}
