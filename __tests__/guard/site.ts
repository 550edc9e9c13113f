import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { launchBrowser } from '../../src/browser/launch.js';

export const reply =
  (type, body, headers = {}, status = 200) =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': type, ...headers }).end(body);
export const html = (body) => reply('text/html', `<!doctype html><link rel="icon" href="data:,">${body}`);
export const script = (body) => reply('text/javascript', body);
export const redirect = (status, location) => reply('text/plain', '', { location }, status);

export async function untrustedCertificate() {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  return { key, cert };
}

/** A loopback server that records every request. A path with no handler gets an empty page. */
export async function startSite(handlers = {}, { scheme = 'http', address = '127.0.0.1' } = {}) {
  const server = scheme === 'https' ? https.createServer(await untrustedCertificate()) : http.createServer();
  const seen = [];
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  server.on('request', (request, response) => {
    const { method, url, headers } = request;
    const record = { method, url, headers };
    seen.push(record);
    const answer = (body) => {
      record.body = body;
      (handlers[url.split('?')[0]] ?? html(''))(request, response);
    };
    buffer(request).then(answer, () => response.destroy());
  });
  await once(server.listen(0, address), 'listening');
  const { port } = server.address();
  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(stop);
  return {
    server,
    port,
    origin: `${scheme}://127.0.0.1:${port}`,
    seen,
    stop,
    hits: (path) => seen.filter(({ url }) => url === path),
    writes: () =>
      seen
        .filter(({ method }) => !['GET', 'HEAD', 'OPTIONS'].includes(method))
        .map(({ method, url }) => `${method} ${url}`),
  };
}

export const policyFor = (appOrigin, changes = {}) => ({
  appOrigin,
  origins: [],
  writes: 'none',
  readPosts: [],
  headers: {},
  ...changes,
});

/** One browser for a test file. Returns a function that opens a site's front page in a new context. */
export function sharedBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser({ log: silentLog });
  });
  afterAll(() => browser.close());

  return async function open({ origin }, policy = {}, options = {}) {
    const guarded = await browser.newContext({ viewport: 'desktop', policy: policyFor(origin, policy), ...options });
    onTestFinished(() => guarded.close());
    const page = await guarded.newPage();
    await page.goto(origin);
    const heldPaths = () => guarded.guard.held.map(({ url }) => new URL(url).pathname);
    return { ...guarded, page, heldPaths };
  };
}

/** Fetches from inside the page. Resolves to the status, or to `network error`. */
export function statusOf(page, url, init = {}) {
  return page.evaluate(
    ([url, init]) =>
      fetch(url, init)
        .then(async (response) => (await response.arrayBuffer(), response.status))
        .catch(() => 'network error'),
    [url, init],
  );
}

export const PATIENTLY = { timeout: 60_000 };
