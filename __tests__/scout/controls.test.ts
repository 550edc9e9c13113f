import { expect, test } from 'vitest';
import { page, scoutApp } from './app.js';

const table = (id, compare) => `<table id="${id}"><thead><tr><th><button onclick="
  const body = this.closest('table').tBodies[0];
  body.append(...[...body.rows].sort((x, y) => { const a = x.innerText, b = y.innerText; return ${compare}; }))
">Total ${id}</button></th></tr></thead><tbody><tr><td>9</td></tr><tr><td>100</td></tr><tr><td>25</td></tr><tr><td>300</td></tr></tbody></table>`;

const app = {
  '/': page(`
    <p><button id="export">Export</button></p>
    <div><div><button onclick="setTimeout(() => { throw new Error('late failure') }, 4000)">Sync</button></div></div>
    <div><div><button onclick="location.href = '/healthy'">Onward</button></div></div>
    <div><div><button onclick="location.href = '/gone'">Report</button></div></div>
    <div><div><button onclick="fetch('/wipe')">Delete all</button></div></div>
    <div><div><button onclick="terms.showModal()">Terms</button></div></div>
    <dialog id="terms" onkeydown="event.preventDefault()"><h2>Terms</h2><button>Close</button></dialog>
    ${table('text', 'a.localeCompare(b)')}`),
  '/healthy': page(`
    <div><div><button onclick="navigator.clipboard.writeText('a').catch(() => {})">Share</button></div></div>
    <div><div><button onclick="fetch('/like', { method: 'POST' }).then((r) => r.json())">Like</button></div></div>
    <div><div><button onclick="help.showModal()">Help</button></div></div>
    <dialog id="help"><h2>Help</h2><button onclick="help.close()">Close</button></dialog>
    <div><div><button onclick="out.textContent === 'b' && (out.textContent = 'a')">List</button>
    <button onclick="out.textContent = 'b'">Grid</button></div></div><p id="out">a</p>
    ${table('value', 'a - b')}
    <div style="position:fixed;inset:0;background:#fff">We use cookies <button onclick="this.parentNode.remove()">Accept</button></div>`),
};

test('operating controls finds and proves their defects, and is silent on healthy ones', async () => {
  const rules = { 'keyboard-trap': 'off', 'no-focus-indicator': 'off' };
  const result = await scoutApp(app, { depth: 'controls', rules });

  expect(result.findings.map(({ rule, title, proof }) => `${rule} ${proof}: ${title}`).sort()).toEqual([
    'bad-sort reproduced: `Total text` is sorted as text',
    'broken-link reproduced: `Report` leads to the missing page `/gone`',
    'dead-control reproduced: `Export` does nothing',
    'stuck-overlay reproduced: The dialog `Terms` cannot be closed',
    'uncaught-error reproduced: A script throws `Error: late failure`',
  ]);
  expect(result.coverage.routes).toEqual([
    { route: '/', state: 'explored' },
    { route: '/healthy', state: 'explored' },
  ]);
  expect(result.gaps).toContain('`Delete all` were not operated');
  expect(result.requests.filter((request) => /wipe|like/.test(request))).toEqual([]);
});

test('a page does not open under the pointer that clicked on the one before', async () => {
  const fill = 'position:fixed;inset:0;width:100%';
  const result = await scoutApp(
    {
      '/': page(`<button style="${fill}" onclick="location.href = '/next'">Onward</button>`),
      '/next': page(`<div id="sheet" style="${fill}">Next</div>
        <script>setTimeout(() => sheet.matches(':hover') && !document.referrer && fetch('/hovered'), 200)</script>`),
      '/hovered': page(),
    },
    { depth: 'controls', workers: 1, rules: { 'keyboard-trap': 'off', 'no-focus-indicator': 'off' } },
  );

  expect(result.visited).toContain('/next');
  expect(result.requests).not.toContain('GET /hovered');
});
