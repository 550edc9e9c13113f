import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { scout } from '../../src/scout/scout.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';

/** The inspection has tests of its own, and takes most of a visit's time. */
const NO_INSPECTION = Object.fromEntries(
  ['axe/*', 'covered-control', 'unreachable-control', 'clipped-text', 'horizontal-scroll'].map((rule) => [rule, 'off']),
);

export const bare = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>App</title><body>${body}`;
export const page = (body = '') => bare(`<nav><a href="/">Home</a></nav><main><h1>App</h1>${body}</main>`);
export const links = (...routes) => routes.map((route) => `<a href="${route}">Open</a>`).join(' ');

export const answer =
  (status, type = 'text/html', body = '', headers = {}) =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': type, ...headers }).end(body);
export const script = (body) => answer(200, 'text/javascript', body);
export const json = (data) => answer(200, 'application/json', JSON.stringify(data));
export const redirect = (location) => answer(302, 'text/html', '', { location });
export const never = () => {};

/** Serves HTML strings and handlers by path, with `*` for the rest, and notes each request. */
export async function startApp(routes) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const url = new URL(request.url ?? '/', 'http://app');
    const handler = routes[url.pathname] ?? routes['*'] ?? answer(404, 'text/html', 'Nothing at this address');
    (typeof handler === 'string' ? answer(200, 'text/html', handler) : handler)(request, response, url);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as { port: number };
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}`, port, requests, close };
}

export async function runScout(url, settings: Record<string, unknown> = {}, context = {}) {
  const files = new Map();
  const rules = { ...NO_INSPECTION, ...(settings.rules as object) };
  const result = await scout(url, {
    settings: { ...DEFAULT_SETTINGS, depth: 'pages', workers: 4, pageTimeout: 60, ...settings, rules },
    workspace: tmpdir(),
    changedLines: new Map(),
    log: silentLog,
    journal: { begin: () => ({ record() {}, end() {} }) },
    clock: systemClock,
    secrets: new Secrets(),
    signal: new AbortController().signal,
    deadline: Date.now() + 900_000,
    saveFile: async (path, content) => void files.set(path, content),
    keepPartial() {},
    ...context,
  });
  return {
    ...result,
    files,
    visited: result.coverage.routes.filter(({ state }) => state !== 'skipped').map(({ route }) => route),
    gaps: result.coverage.gaps.join('\n'),
    on: (route) => result.findings.filter(({ routes }) => routes.includes(route)),
    rulesAt: (route) => result.coverage.examined.find(({ places }) => places.includes(route))?.rules ?? [],
  };
}

/** Scouts an app that lives only for this run. */
export async function scoutApp(routes, settings = {}, context = {}) {
  const app = await startApp(routes);
  try {
    return { ...(await runScout(app.url, settings, context)), requests: app.requests };
  } finally {
    app.close();
  }
}
