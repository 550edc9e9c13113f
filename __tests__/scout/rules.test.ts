import { beforeAll, describe, expect, test } from 'vitest';
import { findingSchema } from '../../src/findings/finding.js';
import { answer, bare, json, links, never, page, redirect, runScout, script, startApp } from './app.js';

const run = (code) => `<script>${code}</script>`;
const show = (text) => `document.querySelector('#out').textContent = ${text}`;
const OUT = '<p id="out"></p>';
const FAR = '<div style="height:4000px"></div>';
const PIXEL = answer(200, 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>');

/** Each page, with the rules that it breaks. OTHER is a third party, and API is in `origins`. */
const CASES: Record<string, [rules: string[], page: unknown]> = {
  '/server-error': [['page-load-failed'], answer(500, 'text/html', 'Internal error')],
  '/loop': [['page-load-failed'], redirect('/loop')],
  '/reloads': [['page-load-failed'], page(run('location.reload()'))],
  '/link': [['broken-link'], page(links('/gone'))],
  '/link-again': [['broken-link'], page(links('/gone?utm_source=x'))],
  '/file-link': [['broken-link'], page(links('/files/gone.pdf'))],
  '/soft-link': [['broken-link'], page(links('/soft'))],
  '/record-link': [['broken-link'], page(links('/orders/14045'))],
  '/image': [['broken-image'], page('<img src="img/a.png" alt="A">')],
  '/lazy-image': [['broken-image'], page(`${FAR}<img loading="lazy" src="/img/b.png" width="50" height="50">`)],
  '/scripted-image': [
    ['broken-image'],
    page(`${FAR}<img data-src="/img/c.png" width="50" height="50">
      ${run(`new IntersectionObserver(([{ target, isIntersecting }]) => isIntersecting && (target.src = target.dataset.src))
        .observe(document.querySelector('img'))`)}`),
  ],
  '/background': [['broken-image'], page('<p style="background:url(/img/d.png)">Text</p>')],
  '/missing-script': [['request-failed'], page(`<script src="/js/cart.js"></script>${run('Cart.open()')}`)],
  '/page-for-script': [['request-failed'], page('<script src="/fallback.js"></script>')],
  '/failed-read': [
    ['request-failed'],
    page(run(`fetch('/api/fails/a').then((r) => r.json()).then((d) => d.items.length)`)),
  ],
  '/failed-origin': [['request-failed'], page(run(`fetch('API/fails').catch(console.error)`))],
  '/throws': [['uncaught-error'], page('<script src="/throws.js"></script>')],
  '/throws-again': [['uncaught-error'], page('<script src="/throws.js"></script>')],
  '/throws-late': [['uncaught-error'], page(run(`setTimeout(() => Promise.reject(new Error('late failure')), 600)`))],
  '/throws-blank': [['uncaught-error'], bare(`<div id="root"></div>${run('mount()')}`)],
  '/beacon-and-throw': [
    ['uncaught-error'],
    page(
      run(
        `navigator.sendBeacon('/collect'); fetch('/api/seen', { method: 'POST' }); setTimeout(() => basket.total, 300)`,
      ),
    ),
  ],
  '/logs': [['console-error'], page(run(`console.error('Price of %s is unknown', 'tea')`))],
  '/error-screen': [
    ['console-error'],
    bare(
      OUT +
        run(`try { null.name } catch (error) {
    console.error(error); console.error('Caught while rendering', error); ${show('error.message')} }`),
    ),
  ],
  '/blank': [['blank-page'], bare('<div id="root"></div>')],
  '/stuck': [['stuck-loading'], page('<p>Loading…</p>')],
  '/stuck-on-failure': [
    ['stuck-loading'],
    page(`<p>Loading orders...</p>${run(`fetch('/api/fails/b').then((r) => r.json())`)}`),
  ],
  '/dead-end': [['dead-end'], bare('<h1>Thank you</h1>')],
  '/empty': [
    ['error-shown-as-empty'],
    page(OUT + run(`fetch('/api/fails/c').then((r) => r.json()).catch(() => ${show("'No invoices yet.'")})`)),
  ],

  '/really-empty': [[], page(OUT + run(`fetch('/api/list').then(() => ${show("'No invoices yet.'")})`))],
  '/slow': [[], page(`<p id="out">Loading…</p>${run(`setTimeout(() => ${show("'Done'")}, 3000)`)}`)],
  '/restless': [
    [],
    page(
      OUT +
        run(`new EventSource('/stream'); fetch('/long-poll');
      (function poll() { fetch('/api/list').then(() => { ${show('Date.now()')}; setTimeout(poll, 50); }); })()`),
    ),
  ],
  '/refused-links': [[], page(links('/private', '/busy.pdf', '/feed', '/paper', '/export'))],
  '/noise': [
    [],
    page(`<link rel="icon" href="/favicon.png"><img src="/ok.svg"><img src="" alt="">
      <img src="/img/e.png" onerror="this.src='/ok.svg'">
      ${run(`fetch('/api/me'); const c = new AbortController(); fetch('/long-poll', { signal: c.signal }); c.abort();
        console.error('[vite] failed to connect to websocket'); console.warn('careful')`)}`),
  ],
  '/third-party': [
    [],
    page(`<img src="OTHER/a.png"><script src="OTHER/read-atlas.js"></script><script src="OTHER/throws.js"></script>
      ${links('OTHER/page', '/outward')}${run('Chart.draw()')}`),
  ],
  '/held': [
    [],
    page(
      OUT +
        run(
          `fetch('/api/search', { method: 'POST' }).then((r) => r.json()).then((d) => { ${show("'Total: ' + d.total")}; d.rows.length })`,
        ),
    ),
  ],
  '/held-spinner': [[], page(`<p>Loading…</p>${run(`fetch('/api/rpc', { method: 'POST' })`)}`)],
  '/pushy': [
    [],
    page(
      run(
        `alert('Hello'); if (confirm('Wipe?')) fetch('/wiped'); window.open('OTHER/popup').focus(); location = '/export'`,
      ),
    ),
  ],
  '/held-address': [
    [],
    page(
      OUT +
        run(`fetch('/api/user', { method: 'POST' }).then((r) => r.json()).then(({ id }) => {
    out.innerHTML = '<img alt="" src="/faces/' + id + '"><a href="/users/' + id + '">Profile</a>'; })`),
    ),
  ],
  '/disabled-link': [[], page('<a class="disabled" href="/view/undefined">Next</a>')],
  '/authors': [[], bare('<h1>Sign in</h1><input name="user"><input type="password"><button>Go</button>')],
  '/game': [[], bare('<canvas width="300" height="200"></canvas>')],
};

let result;
let requests;
let outside;

beforeAll(async () => {
  const other = await startApp({ '/throws.js': script('undefined.x') });
  const api = await startApp({ '/fails': answer(500, 'text/plain', '', { 'access-control-allow-origin': '*' }) });
  const fill = (body) =>
    typeof body === 'string' ? body.replaceAll('OTHER', other.url).replaceAll('API', api.url) : body;
  const app = await startApp({
    ...Object.fromEntries(Object.entries(CASES).map(([route, [, body]]) => [route, fill(body)])),
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`/api/fails/${name}`, answer(500, 'text/plain', 'No')])),
    '/': page(links(...Object.keys(CASES))),
    '/soft': bare('<h1>404 - Page not found</h1>'),
    '/orders/14045': page('<h2>Page not found</h2>'),
    '/throws.js': script('function start() { null.total; }\nstart();'),
    '/fallback.js': page(),
    '/ok.svg': PIXEL,
    '/api/list': json([]),
    '/api/me': answer(401),
    '/long-poll': never,
    '/stream': (_request, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n'),
    '/private': answer(403),
    '/busy.pdf': answer(429),
    '/feed': answer(200, 'application/rss+xml', '<rss/>'),
    '/paper': answer(200, 'application/pdf', '%PDF-1.4'),
    '/export': answer(200, 'text/csv', 'a,b', { 'content-disposition': 'attachment' }),
    '/outward': redirect(`${other.url}/page`),
  });
  result = await runScout(app.url, { origins: [api.url], workers: 6 });
  [requests, outside] = [app.requests, other.requests];
  for (const server of [app, api, other]) server.close();
}, 600_000);

test.each(Object.entries(CASES).map(([route, [rules]]) => [route, rules]))('%s breaks %j', (route, rules) => {
  expect(result.visited).toContain(route);
  expect(result.on(route).map(({ rule }) => rule)).toEqual(rules);
});

describe('findings', () => {
  test('are on no other page', () => {
    expect(result.findings.flatMap(({ routes }) => routes).filter((route) => !(route in CASES))).toEqual([]);
  });

  test('join the pages that share a defect', () => {
    expect(result.on('/link')[0].routes).toEqual(['/link', '/link-again']);
    expect(result.on('/throws')[0].routes).toEqual(['/throws', '/throws-again']);
  });

  test('are valid, start by opening their page, and name no host', () => {
    for (const finding of result.findings) {
      expect(findingSchema.parse(finding).steps[0]).toEqual({ action: 'open', route: finding.routes[0] });
      expect(finding.expectation).toBeDefined();
      expect(JSON.stringify(finding)).not.toContain('127.0.0.1');
    }
  });

  test('have one screenshot each', () => {
    const paths = result.findings.map(({ id }) => `screenshots/${id}.png`);
    expect(result.findings.map(({ screenshot }) => screenshot)).toEqual(paths);
    expect([...result.files.keys()].filter((path) => path.endsWith('.png')).sort((a, b) => a.localeCompare(b))).toEqual(
      paths.sort((a, b) => a.localeCompare(b)),
    );
  });

  test('say what the error does to the page', () => {
    expect(result.on('/throws-blank')[0]).toMatchObject({
      severity: 'high',
      message: expect.stringContaining('stays blank'),
    });
    expect(result.on('/logs')[0].title).toContain('Price of tea is unknown');
  });
});

test('what the guard held is a gap that names the setting', () => {
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual([]);
  expect(result.gaps).toMatch(/`\/held`.*`POST \/api\/search`.*`read-posts`/);
  expect(result.gaps).toMatch(/`\/held-spinner`.*`POST \/api\/rpc`/);
  expect(result.rulesAt('/held-spinner')).not.toContain('stuck-loading');
});

test("a sign-in form at another page's address clears that page of nothing", () => {
  expect(result.rulesAt('/authors')).toEqual(['page-load-failed']);
});

test('no tab goes to a third party, and no question is answered with yes', () => {
  expect(outside.filter((request) => /page|popup/.test(request))).toEqual([]);
  expect(requests).not.toContain('GET /wiped');
});

test('a refused page is skipped, so the survey is not whole', () => {
  expect(result.coverage.routes).toContainEqual({
    route: '/private',
    state: 'skipped',
    reason: 'the server answers 403',
  });
  expect(result.coverage.examined.map(({ exhaustive }) => exhaustive)).not.toContain(true);
  expect(result).toMatchObject({ status: 'complete', stop: 'done' });
});
