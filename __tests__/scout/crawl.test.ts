import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/app/static-server.js';
import { tempFolder } from '../support/folders.js';
import { answer, bare, links, page, redirect, runScout, scoutApp, script, startApp } from './app.js';

const sitemap = (root, item, ...addresses) =>
  `<${root}>${addresses.map((address) => `<${item}><loc>${address}</loc></${item}>`).join('')}</${root}>`;

test('finds routes wherever they are, and leaves hazards alone', async () => {
  const result = await scoutApp(
    {
      '/': page(`${links('#part', '/app#/inbox', '/app#!/sent', '/plain?utm_source=a', '/plain#top', '/admin/users')}
        ${links('/logout', '/orders/7/delete', '/leave', '/docs/delete-a-project')}
        <a href="/bye">Sign out</a> <a href="/orders/8" data-method="delete">×</a>
        <div id="host"></div><iframe src="/frame"></iframe>
        <script>
          host.attachShadow({ mode: 'open' }).innerHTML = '<a href="/shadowed">In</a>';
          history.pushState(null, '', '/pushed'); history.replaceState(null, '', '/');
        </script>`),
      '/frame': bare(links('/framed')),
      '/leave': redirect('/logout'),
      '/robots.txt': answer(200, 'text/plain', 'Sitemap: https://shop.example/maps.xml'),
      '/maps.xml': answer(200, 'text/xml', sitemap('sitemapindex', 'sitemap', 'https://shop.example/pages.xml.gz')),
      '/pages.xml.gz': answer(
        200,
        'application/gzip',
        gzipSync(sitemap('urlset', 'url', 'https://shop.example/mapped')) as never,
      ),
      '*': page(),
    },
    { exclude: ['/admin'], routes: ['/unlinked'], depth: 'controls' },
  );
  expect(result.visited).toEqual([
    '/',
    '/app#!/sent',
    '/app#/inbox',
    '/docs/delete-a-project',
    '/framed',
    '/mapped',
    '/plain',
    '/pushed',
    '/shadowed',
    '/unlinked',
  ]);
  expect(result.requests.filter((request) => /logout|bye|orders|admin/.test(request))).toEqual([]);
  expect(result.findings).toEqual([]);
});

test('samples endless routes, and gives the same routes and ids whatever the timing, port and build', async () => {
  const app = (bundle, padding, delay) => ({
    '/': page(`${links('/calendar?month=1', ...[1, 2, 3, 4, 5, 6].map((id) => `/orders/${id}`))}`),
    '/orders/6': answer(500),
    [bundle]: script(`${padding}throw new Error('Order ' + Math.floor(Math.random() * 1e6) + ' has no total')`),
    '*': (request, response, url) => {
      const next = url.pathname === '/calendar' ? links(`?month=${Number(url.searchParams.get('month')) + 1}`) : '';
      const body = page(next || `<script src="${bundle}"></script>`);
      setTimeout(() => answer(200, 'text/html', body)(request, response), url.pathname === '/orders/1' ? delay : 0);
    },
  });
  const first = await scoutApp(app('/assets/app-B3xK9_aQ.js', '', 0), { workers: 1 });
  const second = await scoutApp(app('/assets/app-Dz81mmPe.js', '\n\n', 1500), { workers: 4 });

  expect(first.visited).toEqual([
    '/',
    ...[1, 2, 3].map((n) => `/calendar?month=${n}`),
    ...[1, 2, 3].map((n) => `/orders/${n}`),
  ]);
  expect(first.findings.map(({ rule, routes }) => [rule, routes])).toEqual([
    ['page-load-failed', ['/orders/6']],
    ['uncaught-error', ['/orders/1', '/orders/2', '/orders/3']],
  ]);
  expect(first.rulesAt('/orders/5')).toEqual(['page-load-failed']);
  expect(second.coverage).toEqual(first.coverage);
  expect(second.findings.map(({ id, routes }) => [id, routes])).toEqual(
    first.findings.map(({ id, routes }) => [id, routes]),
  );
});

test('goes first to changed pages, locates their defects, and says what `max-routes` left out', async () => {
  const workspace = tempFolder({
    'index.html': page(links('a.html', 'b.html', 'c.html')),
    'a.html': page(),
    'b.html': page(),
    'c.html': page('\n<img src="img/x.png" alt="">\n<a href="lost.html">Lost</a>\n<script>\nnull.x</script>'),
  });
  const server = await serveFolder(workspace);
  onTestFinished(() => server.close());
  const changedLines = new Map([['c.html', new Set([2, 3, 5])]]);
  const result = await runScout(server.url, { serve: workspace, maxRoutes: 2 }, { workspace, changedLines });

  expect(result).toMatchObject({ status: 'partial', stop: 'routes', visited: ['/', '/c.html'] });
  expect(Object.fromEntries(result.findings.map(({ rule, location }) => [rule, location]))).toEqual({
    'broken-image': { path: 'c.html', line: 2 },
    'broken-link': { path: 'c.html', line: 3 },
    'uncaught-error': { path: 'c.html', line: 5 },
  });
  expect(result.gaps).toContain('`max-routes`');
  expect(result.rulesAt('/c.html')).toContain('broken-link');
});

test('follows the start to its canonical host, keeps its cookies, and skips rules that are off', async () => {
  const app = await startApp({
    '/favicon.ico': answer(404),
    '/start': (request, response) =>
      request.headers.host.startsWith('127')
        ? redirect(`http://localhost:${app.port}/start`)(request, response)
        : answer(200, 'text/html', bare(links('/a', '/b', '/c')), { 'set-cookie': 'pass=1' })(request, response),
    '*': (request, response) =>
      answer(request.headers.cookie === 'pass=1' ? 200 : 500, 'text/html', bare('<p>End</p>'), {
        'set-cookie': 'pass=0',
      })(request, response),
  });
  onTestFinished(app.close);
  const result = await runScout(`${app.url}/start`, { workers: 2, rules: { 'dead-end': 'off' } });

  expect(result).toMatchObject({ status: 'complete', findings: [], visited: ['/a', '/b', '/c', '/start'] });
  expect(result.rulesAt('/a')).toContain('blank-page');
  expect(result.rulesAt('/a')).not.toContain('dead-end');
  expect(result.coverage.examined.map(({ exhaustive }) => exhaustive)).toEqual([true]);
});
