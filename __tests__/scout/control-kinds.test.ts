import { expect, test } from 'vitest';
import { answer, bare, json, page, scoutApp } from './app.js';

const alone = (markup) => `<div><div>${markup}</div></div>`;
const fails = (name) => `throw new Error('${name}')`;
const told = ({ findings }) =>
  findings.map(({ rule, title, proof, viewport }) => `${rule} ${proof} ${viewport}: ${title}`).sort();
const NO_KEYBOARD = { 'keyboard-trap': 'off', 'no-focus-indicator': 'off' };

test('every kind of control is operated, and what the browser is asked for counts as an effect', async () => {
  const countries = Array.from({ length: 14 }, (_, at) => `<option>Land ${at}</option>`).join('');
  const app = {
    '/': page(`
      <style>.menu div { display: none } .menu:hover div { display: block }</style>
      <select aria-label="Plan" onchange="if (value === 'Team') ${fails('option')}"><option>Free<option>Pro<option>Team</select>
      <select aria-label="Country">${countries}</select>
      <div class="menu">More<div><button onclick="${fails('hover')}">Archive list</button></div></div>
      ${alone(`<button onclick="alert('Hello')">Greet</button>`)}
      ${alone(`<button onclick="confirm('Continue?') && fetch('/agreed')">Ask</button>`)}
      ${alone(`<button onclick="confirm('Erase everything?') && fetch('/erased')">Tidy</button>`)}
      ${alone(`<button onclick="window.open('/aside')">Pop</button>`)}
      ${alone(`<button onclick="Object.assign(document.createElement('a'), { href: 'data:,1', download: 'a.csv' }).click()">Export</button>`)}
      ${alone(`<button onclick="Object.assign(document.createElement('input'), { type: 'file' }).click()">Attach</button>`)}
      ${alone('<button type="reset">Nollaa</button>')}
      <p><button>Edellinen</button> <span>1</span> <a href="/lazy">2</a></p>
      <div style="position: fixed; right: 0; bottom: 0"><h2>Welcome, Ann. Will you join?</h2>
        <button onclick="parentNode.remove()">Decline</button><button onclick="${fails('invitation')}">Accept</button></div>
      <iframe title="Tools" src="/framed"></iframe>
      <div><template shadowrootmode="open"><button onclick="${fails('shadow')}">Inside</button></template></div>`),
    '/framed': bare(`<button onclick="${fails('frame')}">Framed</button>`),
    '/agreed': json({}),
    '/aside': bare('<p>Opened beside the app</p>'),
    '/lazy': page(`
      <p style="height: 3000px">Feed</p><p id="end">End</p>
      <script>
        new IntersectionObserver(([{ isIntersecting }]) => {
          if (isIntersecting) end.innerHTML = '<button onclick="throw new Error(\\'lazy\\')">Older</button>';
        }).observe(end);
        const cover = (words) => document.body.insertAdjacentHTML('beforeend',
          '<div style="position:fixed;inset:0;background:#fff">' + words + '</div>');
        const goOn = () => cover('<h2>Take the tour</h2><button onclick="parentNode.remove()">Skip</button>');
        addEventListener('scroll', () => cover('We use cookies <button onclick="parentNode.remove(); goOn()">Reject</button>'), { once: true });
      </script>`),
  };
  const result = await scoutApp(app, { depth: 'controls', rules: NO_KEYBOARD });

  expect(told(result)).toEqual(
    ['frame', 'hover', 'invitation', 'lazy', 'option', 'shadow'].map(
      (name) => `uncaught-error reproduced desktop: A script throws \`Error: ${name}\``,
    ),
  );
  expect(result.requests).toContain('GET /agreed');
  expect(result.requests).not.toContain('GET /erased');
  expect(result.visited).toContain('/aside');
  expect(result.gaps).toContain('Of the many options of `Country`');
  expect(result.gaps).not.toContain('could not be operated');
});

test('opened states are inspected, on a phone too, and destructive controls reach nothing that is not the run’s', async () => {
  const reveal = (label, content) =>
    alone(`<button onclick="nextElementSibling.hidden = false">${label}</button><div hidden>${content}</div>`);
  const app = {
    '/': page(`
      <meta name="viewport" content="width=device-width">
      <style>#burger { display: none } @media (max-width: 600px) { #burger { display: block } .fit { width: 60px } }</style>
      <p class="badge" style="width: 60px; overflow: hidden; white-space: nowrap">Two months free of charge</p>
      <button aria-expanded="false" aria-controls="faint" onclick="faint.hidden = false">Terms</button>
      <p id="faint" hidden style="color: #ccc">Small print</p>
      <p style="height: 80px"></p>
      ${reveal('Details', '<p class="fit" style="overflow: hidden; white-space: nowrap">A rather long line of text</p>')}
      ${reveal('Note', `<input aria-label="Note" onkeydown="event.key === 'Tab' && event.preventDefault()">`)}
      ${alone(`<button id="burger" onclick="drawer.hidden = false">Menu</button><div id="drawer" hidden><button onclick="${fails('phone')}">Theme</button></div>`)}
      ${alone(`<button onclick="location = '/receipt'">Receipt</button>`)}
      <a href="/books">Books</a> <a href="/records">Records</a>`),
    '/receipt': bare('<main><h1>Paid in full</h1></main>'),
    '/books': (request, response, url) => {
      const sizes = url.search ? [100, 25, 300, 9] : [9, 100, 25, 300];
      const rows = sizes.map((size) => `<tr><td>${size}</td></tr>`).join('');
      const header = '<thead><tr><th><a href="?sort=pages">Pages</a></th></tr></thead>';
      answer(200, 'text/html', page(`<table>${header}<tbody>${rows}</tbody></table>`))(request, response);
    },
    '/records': page(`
      ${alone(`<button onclick="fetch('/items/7', { method: 'DELETE' }).then(() => (out.textContent = 'Deleted successfully'))">Delete item</button>`)}
      ${alone(`<button onclick="fetch('/unsafe-get')">Delete all</button>`)}
      ${alone('<button onclick="sure.showModal()">Remove everyone</button>')}<p id="out" role="status"></p>
      <dialog id="sure"><h2>Are you sure?</h2><button onclick="fetch('/unsafe-post', { method: 'POST' })">Go ahead</button></dialog>
      <div style="position: fixed; bottom: 0; background: #fff">We use cookies
        <button onclick="fetch('/unsafe-consent', { method: 'POST' }); parentNode.remove()">Reject</button></div>`),
  };
  const rules = { 'clipped-text': 'medium', 'axe/color-contrast': 'low', 'no-focus-indicator': 'off' };
  const result = await scoutApp(app, { depth: 'controls', writes: 'own', rules });

  expect(result.findings.map(({ rule, proof, viewport }) => `${rule} ${proof} ${viewport}`).sort()).toEqual([
    'axe/color-contrast reproduced desktop',
    'bad-sort reproduced desktop',
    'clipped-text reproduced desktop',
    'clipped-text reproduced phone',
    'dead-end reproduced desktop',
    'false-success reproduced desktop',
    'keyboard-trap reproduced desktop',
    'uncaught-error reproduced phone',
  ]);
  expect(result.requests.filter((request) => /unsafe|items/.test(request))).toEqual([]);
  expect(result.gaps).toMatch(/`Delete all`.*`Go ahead`.* were not operated/);
});
