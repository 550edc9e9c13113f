import { describe, expect, test } from 'vitest';
import { wasHeld } from '../../src/browser/launch.js';
import { html, PATIENTLY, redirect, reply, script, sharedBrowser, startSite, statusOf } from './site.js';

const open = sharedBrowser();

const post = (path) => `fetch('${path}', { method: 'POST', body: 'x' })`;
const form = (path, target = '') => `<form method="post" action="${path}" target="${target}"><input name="a"></form>`;
const onLeaving = `<script>addEventListener('pagehide', () => {
  navigator.sendBeacon('/by/beacon', 'x');
  fetch('/by/keepalive', { method: 'POST', body: 'x', keepalive: true });
})</script>`;

const everyWay = {
  '/start': html(`${onLeaving}${form('/by/form', 'sink')}${form('/by/popup-form', '_blank')}
    <iframe name="sink"></iframe><iframe src="/frame"></iframe><a href="/" ping="/by/ping">Leave</a>
    <script>function go() {
      ${post('/by/fetch')};
      const xhr = new XMLHttpRequest(); xhr.open('DELETE', '/by/xhr'); xhr.send();
      for (const form of document.forms) form.submit();
      window.workers = [new Worker('/worker.js'), new SharedWorker('/shared.js')];
      navigator.serviceWorker.register('/service.js');
      open('/popup');
    }</script>`),
  '/frame': html(`<script>${post('/by/frame')}</script>`),
  '/popup': html(`<script>${post('/by/popup')}</script>`),
  '/worker.js': script(post('/by/worker')),
  '/shared.js': script(post('/by/shared-worker')),
  '/service.js': script(`oninstall = (event) => event.waitUntil(${post('/by/service-worker')})`),
};
const WHILE_OPEN = [
  'fetch',
  'form',
  'frame',
  'popup',
  'popup-form',
  'service-worker',
  'shared-worker',
  'worker',
  'xhr',
];
const ON_LEAVING = ['beacon', 'keepalive', 'ping'];

async function tryEveryWay(page, origin, arrived) {
  const ways = () =>
    arrived()
      .map((path) => path.split('/').at(-1))
      .toSorted();
  await page.goto(`${origin}/start`);
  await page.evaluate('go()');
  await expect.poll(ways, PATIENTLY).toEqual(WHILE_OPEN);
  await page.click('a');
  await expect.poll(ways, PATIENTLY).toEqual([...WHILE_OPEN, ...ON_LEAVING].toSorted());
}

describe.each(['http', 'https'])('over %s', (scheme) => {
  test('every way of writing arrives when writes are allowed', async () => {
    const site = await startSite(everyWay, { scheme });
    const { page, guard } = await open(site, { writes: 'all' });
    await tryEveryWay(page, site.origin, site.writes);
    expect(guard.held).toEqual([]);
  });

  test('none of them arrives otherwise, nor when the context closes', async () => {
    const site = await startSite(everyWay, { scheme });
    const { page, heldPaths, close } = await open(site);
    await tryEveryWay(page, site.origin, heldPaths);
    await page.goto(`${site.origin}/start`);
    await close();
    await open(site);
    expect(site.writes()).toEqual([]);
  });

  test('a 307 cannot turn a listed read into a write', async () => {
    const site = await startSite({ '/search': redirect(307, '/orders') }, { scheme });
    const { page } = await open(site, { readPosts: ['/search'] });
    expect(await statusOf(page, '/search', { method: 'POST', body: 'x' })).toBe(405);
    expect(site.writes()).toEqual(['POST /search']);
  });

  test("a held form leads to a page that is marked as the guard's", async () => {
    const site = await startSite({ '/': html(form('/orders')) }, { scheme });
    const { page, guard } = await open(site);
    await page.fill('input', 'typed');
    const [response] = await Promise.all([page.waitForResponse('**/orders'), page.press('input', 'Enter')]);
    expect(wasHeld(response.headers())).toBe(true);
    await page.getByText('Outrider held this request.').waitFor();
    expect(site.writes()).toEqual([]);
    expect(guard.held).toEqual([
      { method: 'POST', url: `${site.origin}/orders`, referer: `${site.origin}/`, reason: 'write' },
    ]);
  });
});

test('a page that submits a form while it loads still finishes loading', async () => {
  const site = await startSite({ '/': html(`${form('/orders')}<script>document.forms[0].submit()</script><p>Rest`) });
  const { heldPaths } = await open(site);
  await expect.poll(heldPaths, PATIENTLY).toEqual(['/orders']);
});

test("a third party's write is held under `own`, with an answer that the page and the tab can read", async () => {
  const [site, other] = [await startSite(), await startSite()];
  const { page, guard } = await open(site, { writes: 'own', readPosts: ['/collect'] });
  const heard = [];
  guard.onHeld(({ reason }) => heard.push(reason));
  const response = page.waitForResponse('**/collect');
  expect(await statusOf(page, `${other.origin}/collect`, { method: 'POST', credentials: 'include' })).toBe(405);
  expect(wasHeld((await response).headers())).toBe(true);
  expect(heard).toEqual(['third-party']);
  expect(other.seen).toEqual([]);
});

test('an address that must never be requested is held at the end of a redirect', async () => {
  const site = await startSite({ '/leave': redirect(302, '/logout') });
  const { page, fetch } = await open(site, { writes: 'all', neverRequest: (url) => url.pathname === '/logout' });
  expect(wasHeld((await page.goto(`${site.origin}/leave`)).headers())).toBe(true);
  expect(wasHeld((await fetch(`${site.origin}/leave`, { timeoutMs: 60_000, maxBytes: 100 })).headers)).toBe(true);
  expect(site.hits('/logout')).toEqual([]);
});

test('`own` changes what the run created, in any context, and nothing else', async () => {
  const site = await startSite({
    '/api/v1/orders': reply('application/json', '{"id":18}', {}, 201),
    '/notes/new': redirect(303, '/notes/7'),
    '/comments': redirect(303, '/posts/5'),
  });
  const first = await open(site, { writes: 'own' });
  for (const path of ['/api/v1/orders', '/notes/new', '/comments'])
    await statusOf(first.page, path, { method: 'POST' });

  const { page, heldPaths } = await open(site, { writes: 'own' });
  for (const path of ['/api/v1/orders/18', '/api/v1/orders/17', '/api/v1/orders', '/posts/5']) {
    await statusOf(page, path, { method: 'DELETE' });
  }
  for (const path of ['/notes/7/delete', '/notes/6/delete']) await statusOf(page, path, { method: 'POST' });
  expect(site.writes().slice(3)).toEqual(['DELETE /api/v1/orders/18', 'POST /notes/7/delete']);
  expect(heldPaths()).toEqual(['/api/v1/orders/17', '/api/v1/orders', '/posts/5', '/notes/6/delete']);
});

describe('an interceptor', () => {
  test('can delay a write and then answer it, without the app seeing it', async () => {
    const site = await startSite();
    const { page, guard } = await open(site);
    const waiting = [];
    guard.intercept(({ isWrite }) => (isWrite ? new Promise((resolve) => waiting.push(resolve)) : undefined));
    const statuses = [statusOf(page, '/a', { method: 'POST' }), statusOf(page, '/a', { method: 'POST' })];
    await expect.poll(() => waiting.length, PATIENTLY).toBe(2);
    expect(await statusOf(page, '/read')).toBe(200);
    for (const answer of waiting) answer({ action: 'answer', status: 500 });
    expect(await Promise.all(statuses)).toEqual([500, 500]);
    expect(site.writes()).toEqual([]);
  });

  test('can fail a request, which the browser does not send again, until it is removed', async () => {
    const site = await startSite();
    const { page, guard } = await open(site);
    let asked = 0;
    const remove = guard.intercept(() => (asked++, { action: 'fail' }));
    expect(await statusOf(page, '/list')).toBe('network error');
    expect([asked, guard.failureOf(`${site.origin}/list`).kind]).toEqual([1, 'injected']);
    remove();
    expect(await statusOf(page, '/list')).toBe(200);
    expect(guard.failureOf(`${site.origin}/list`)).toBeUndefined();
  });

  test('can let a sign-in through, and lets nothing through by throwing', async () => {
    const site = await startSite();
    const { page, guard } = await open(site);
    guard.intercept(({ url }) => {
      if (url.pathname === '/login') return { action: 'pass' };
      throw new Error('mistake');
    });
    expect(await statusOf(page, '/login', { method: 'POST' })).toBe(200);
    expect(await statusOf(page, '/orders', { method: 'POST' })).toBe('network error');
    expect(site.writes()).toEqual(['POST /login']);
  });
});
