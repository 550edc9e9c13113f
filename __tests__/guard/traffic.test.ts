import { createHash } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readStorageState } from '../../src/browser/launch.js';
import { tempFolder } from '../support/folders.js';
import { html, PATIENTLY, redirect, reply, sharedBrowser, startSite, statusOf } from './site.js';

const open = sharedBrowser();
const LIMITS = { timeoutMs: 60_000, maxBytes: 1000 };
const hasIpv6 = Object.values(networkInterfaces()).some((list) => list.some(({ address }) => address === '::1'));

/** Greets with the handshake, and echoes one short text frame. */
function echoSocket({ headers }, socket) {
  const accept = createHash('sha1').update(`${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
  const frame = (text) => Buffer.concat([Buffer.from([0x81, text.length]), Buffer.from(text)]);
  const head = `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept.digest('base64')}\r\n\r\n`;
  socket.on('error', () => {}).write(Buffer.concat([Buffer.from(head), frame(`hello ${headers['x-key']}`)]));
  socket.once('data', (sent) =>
    socket.write(frame(sent.subarray(6).map((byte, index) => byte ^ sent[2 + (index % 4)]))),
  );
}

describe.each(['http', 'https'])('over %s', (scheme) => {
  test('the HTTP cache works', async () => {
    const usesScript = html('<script src="/app.js"></script>');
    const cached = reply('text/javascript', 'window.ran = true', { 'cache-control': 'max-age=600' });
    const site = await startSite(
      { '/': usesScript, '/two': usesScript, '/three': usesScript, '/app.js': cached },
      { scheme },
    );
    const { page } = await open(site);
    for (const path of ['/two', '/three']) await page.goto(site.origin + path);
    expect(await page.evaluate('window.ran')).toBe(true);
    expect(site.hits('/app.js')).toHaveLength(1);
  });

  test('WebSockets carry frames both ways', async () => {
    const site = await startSite({}, { scheme });
    site.server.on('upgrade', echoSocket);
    const { page } = await open(site, { headers: { 'X-Key': 'k' } });
    const messages = await page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          const socket = new WebSocket(location.origin.replace('http', 'ws'));
          const heard = [];
          socket.onerror = reject;
          socket.onmessage = ({ data }) => (heard.push(data) === 2 ? resolve(heard) : socket.send('again'));
        }),
    );
    expect(messages).toEqual(['hello k', 'again']);
  });

  test('an event stream opens before its first event, and ends when the page leaves', async () => {
    let stream;
    const events = (_request, response) => {
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      stream.flushHeaders();
    };
    const site = await startSite({ '/events': events }, { scheme });
    const { page, guard } = await open(site);
    await page.evaluate(
      `new Promise((onopen) => Object.assign(new EventSource('/events'), { onopen, onmessage: (e) => (window.heard = e.data) }))`,
    );
    stream.write('data: one\n\n');
    await expect.poll(() => page.evaluate('window.heard'), PATIENTLY).toBe('one');
    await page.close();
    await expect.poll(() => stream.destroyed, PATIENTLY).toBe(true);
    expect(guard.failureOf(`${site.origin}/events`)).toBeUndefined();
  });

  test('large bodies pass whole in both directions, and a large write can be held', async () => {
    const size = 9_000_000;
    const site = await startSite({ '/big': reply('text/plain', Buffer.alloc(size, 'a')) }, { scheme });
    const { page } = await open(site, { readPosts: ['/big'] });
    const send = (path) =>
      page.evaluate(
        `fetch('${path}', { method: 'POST', body: new Blob(['b'.repeat(${size})]) }).then(async (r) => [r.status, (await r.text()).length])`,
      );
    expect(await send('/big')).toEqual([200, size]);
    expect(site.hits('/big')[0].body.equals(Buffer.alloc(size, 'b'))).toBe(true);
    expect((await send('/upload'))[0]).toBe(405);
  });

  test("headers go to the app's origin only, across redirects too", async () => {
    const handlers = {};
    const [site, other] = [await startSite(handlers, { scheme }), await startSite(handlers, { scheme })];
    Object.assign(handlers, {
      '/out': redirect(302, `${other.origin}/back`),
      '/back': redirect(302, `${site.origin}/end`),
    });
    const { page, fetch } = await open(site, {
      headers: { 'X-Key': 'k', 'user-agent': 'mine' },
      origins: [other.origin],
    });
    await page.goto(`${site.origin}/out`);
    expect((await fetch(`${site.origin}/out`, LIMITS)).url).toBe(`${site.origin}/end`);
    expect(site.hits('/end').map(({ headers }) => headers['x-key'] + headers['user-agent'])).toEqual([
      'kmine',
      'kmine',
    ]);
    expect(other.seen.map(({ headers }) => headers['x-key'])).toEqual([undefined, undefined]);
  });
});

test.for(['127.0.0.1', '::1'])('localhost and its subdomains reach an app on %s', async (address, { skip }) => {
  skip(address === '::1' && !hasIpv6, 'no IPv6 loopback');
  const site = await startSite({}, { address });
  const { page } = await open({ origin: `http://localhost:${site.port}` });
  await page.goto(`http://shop.localhost:${site.port}/`);
  expect(site.hits('/').map(({ headers }) => headers.host)).toEqual([
    `localhost:${site.port}`,
    `shop.localhost:${site.port}`,
  ]);
});

test("a server's failure is a network error with a known cause, never a response", async () => {
  const gone = await startSite();
  const site = await startSite({
    '/reset': (request) => request.socket.destroy(),
    '/cut': (_request, response) => response.write('half', () => response.destroy()),
    '/garbage': (request) => request.socket.end('not http'),
  });
  const { page, guard, fetch } = await open(site);
  gone.stop();
  const causes = {
    [`${gone.origin}/`]: 'refused',
    [`https://localhost:${gone.port}/`]: 'refused',
    [`https://127.0.0.1:${site.port}/`]: 'tls',
    [`${site.origin}/reset`]: 'reset',
    [`${site.origin}/cut`]: 'reset',
    [`${site.origin}/garbage`]: 'other',
  };
  for (const [url, kind] of Object.entries(causes)) {
    expect([url, await statusOf(page, url, { mode: 'no-cors' }), guard.failureOf(`${url}#x`)?.kind]).toEqual([
      url,
      'network error',
      kind,
    ]);
  }
  await expect(page.goto(gone.origin)).rejects.toThrow('net::ERR_');
  await expect(fetch(gone.origin, LIMITS)).rejects.toThrow('the connection was refused');
});

test('a write is never sent twice when its connection breaks', async () => {
  const site = await startSite({ '/orders': (request) => request.socket.destroy() });
  const { page } = await open(site, { writes: 'all' });
  expect(await statusOf(page, '/orders', { method: 'POST' })).toBe('network error');
  expect(site.writes()).toEqual(['POST /orders']);
});

test('sloppy and oversized responses arrive as they would without the guard', async () => {
  const site = await startSite({
    '/sloppy': (request) => request.socket.end('HTTP/1.0 200 OK\nContent-Type: text/html\n\n<p>Sloppy'),
    '/wide': reply('text/html', 'Wide', { 'x-wide': 'w'.repeat(60_000), 'set-cookie': ['a=1', 'b=2'] }),
  });
  const { page } = await open(site);
  await page.goto(`${site.origin}/sloppy`);
  expect(await page.textContent('p')).toBe('Sloppy');
  await page.goto(`${site.origin}/wide`);
  expect(await page.evaluate('document.cookie')).toBe('a=1; b=2');
});

test('the address reaches the server as the browser spelt it', async () => {
  const site = await startSite();
  const { page } = await open(site);
  const paths = ['/a?', '//b', '/c%2Fd?e=%zz&f[]=|'];
  for (const path of paths) await statusOf(page, site.origin + path);
  expect(site.seen.slice(1).map(({ url }) => url)).toEqual(paths);
});

test('a Cookie header joins the cookies that the app sets', async () => {
  const site = await startSite({ '/': reply('text/html', '', { 'set-cookie': 'csrf=1' }) });
  const { page } = await open(site, { headers: { Cookie: 'preview=1' } });
  await statusOf(page, '/next');
  expect(site.hits('/next')[0].headers.cookie).toBe('preview=1; csrf=1');
});

describe('fetch', () => {
  test('goes signed in, and leaves the session alone', async () => {
    const cookies = [{ name: 'sid', value: 'one', domain: '127.0.0.1' }];
    const folder = tempFolder({ 'state.json': `\uFEFF${JSON.stringify({ cookies })}` });
    const site = await startSite({
      '/in': reply('text/plain', '', { location: '/end', 'set-cookie': 'sid=two; Path=/' }, 302),
    });
    const { fetch, context } = await open(
      site,
      {},
      { storageState: await readStorageState(join(folder, 'state.json')) },
    );
    await fetch(`${site.origin}/in`, { ...LIMITS, method: 'HEAD' });
    expect(site.seen.map(({ method, headers }) => `${method} ${headers.cookie}`)).toEqual([
      'GET sid=one',
      'HEAD sid=one',
      'HEAD sid=two',
    ]);
    expect(await context.cookies()).toMatchObject([{ value: 'one' }]);
  });

  test('is bounded in size, redirects and time', async () => {
    const site = await startSite({
      '/zipped': reply('text/plain', gzipSync('z'.repeat(5_000_000)), { 'content-encoding': 'gzip' }),
      '/loop': redirect(302, '/loop'),
      '/file': redirect(302, 'file:///nothing'),
      '/never': () => {},
    });
    const { fetch } = await open(site);
    const { body, truncated } = await fetch(`${site.origin}/zipped`, LIMITS);
    expect([body.toString(), truncated]).toEqual(['z'.repeat(1000), true]);
    await expect(fetch(`${site.origin}/loop`, LIMITS)).rejects.toThrow('too many redirects');
    await expect(fetch(`${site.origin}/file`, LIMITS)).rejects.toThrow('not a web address');
    await expect(fetch(`${site.origin}/never`, { ...LIMITS, timeoutMs: 100 })).rejects.toThrow(
      'no answer within 0.1 s',
    );
  });
});
