import { connect } from 'node:net';
import { afterEach, expect, test, vi } from 'vitest';
import { html, PATIENTLY, reply, sharedBrowser, startSite, statusOf } from './site.js';

const open = sharedBrowser();
const NO_CORS = { mode: 'no-cors' };

afterEach(() => vi.unstubAllEnvs());

/** A company's proxy that answers plain requests itself, and tunnels `secure.invalid` to a loopback server. */
async function startNetworkProxy() {
  const secure = await startSite({}, { scheme: 'https' });
  const proxy = await startSite({ 'http://plain.invalid/': reply('text/plain', '', {}, 202) });
  const tunnels = [];
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.on('error', () => {});
    if (url !== 'secure.invalid:443') return socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(secure.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, proxy.origin);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  return { ...proxy, secure, tunnels };
}

test("other hosts are reached through the network's proxy, and loopback directly", async () => {
  const [proxy, site] = [await startNetworkProxy(), await startSite()];
  const { page } = await open(site);
  expect((await page.goto('http://plain.invalid/')).status()).toBe(202);
  expect(site.hits('/')).toHaveLength(1);
  expect(proxy.seen.filter(({ url }) => url.includes('127.0.0.1'))).toEqual([]);
});

test("an untrusted certificate and the proxy's own errors are network failures", async () => {
  const proxy = await startNetworkProxy();
  const { page, guard } = await open(await startSite());
  const outcome = async (url) => [await statusOf(page, url, NO_CORS), guard.failureOf(url)?.kind];
  expect(await outcome('https://secure.invalid/')).toEqual(['network error', 'tls']);
  expect(proxy.secure.seen).toEqual([]);
  expect(await outcome('https://barred.invalid/')).toEqual(['network error', 'proxy']);
  proxy.stop();
  expect(await outcome('https://secure.invalid/')).toEqual(['network error', 'proxy']);
});

test('the browser sends nothing of its own about a sign-in form', async () => {
  const proxy = await startNetworkProxy();
  const fields = '<input name="name"><input name="email"><input name="city"><input type="password"><button>Go</button>';
  const site = await startSite({ '/': html(`<form action="/done">${fields}</form>`) });
  const { page, guard, close } = await open(site);
  await page.fill('[type=password]', 'made-up-password');
  await page.click('button');
  await expect.poll(() => page.url(), PATIENTLY).toContain('/done');
  await close();
  expect([...proxy.seen, ...proxy.tunnels, ...guard.held]).toEqual([]);
});
