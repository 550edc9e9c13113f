import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { tempRepository } from '../support/folders.js';
import { locatorFor, page } from './app.js';

const FILES = {
  '.gitignore': 'dist\nnode_modules\n',
  'apps/shop/index.html': page('Shop', '<script type="module" src="/src/main.js"></script>'),
  'apps/shop/src/main.js': [
    "import { each } from 'each';",
    "import { total } from '../../../packages/café cart/total.ts';",
    '',
    'each([window.cart], (cart) => {',
    '  document.title = total(cart);',
    '});',
  ].join('\n'),
  'packages/café cart/total.ts': [
    '\uFEFFinterface Cart {',
    '  items: number[];',
    '}',
    '',
    'export function total(cart: Cart): string {',
    '  return String(cart.items.length);',
    '}',
  ].join('\r\n'),
  'packages/other/total.ts': 'export const total = 0;\n'.repeat(10),
  'node_modules/each/package.json': '{ "name": "each", "type": "module", "main": "main.js" }',
  'node_modules/each/main.js': 'export function each(list, visit) {\n  for (const item of list) visit(item);\n}',
};

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await ensureBrowser({ log: silentLog }) });
});
afterAll(() => browser?.close());

function configFor(workspace) {
  const address = { host: '127.0.0.1', port: 0 };
  const server = { ...address, watch: null, fs: { allow: [workspace] } };
  return { root: join(workspace, 'apps/shop'), configFile: false, logLevel: 'silent', server, preview: address };
}

/** Where each frame of the error that the page throws leads, less those that lead nowhere. */
async function locateStack(workspace, server) {
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.httpServer.address().port}`;
  const tab = await browser.newPage();
  const [error] = await Promise.all([tab.waitForEvent('pageerror', { timeout: 0 }), tab.goto(origin, { timeout: 0 })]);
  await tab.close();
  const locate = locatorFor(workspace, {
    isAppUrl: (url) => new URL(url).origin === origin,
    fetchText: async (url) => (await fetch(url)).text(),
  });
  const frames = [...error.stack.matchAll(/(http:\S+):(\d+):(\d+)/g)];
  expect(frames.length).toBeGreaterThan(0);
  const places = frames.map(([, url, line, column]) => locate({ kind: 'position', url, line: +line, column: +column }));
  return (await Promise.all(places)).filter(Boolean);
}

const STACK = ['packages/café cart/total.ts:6', 'apps/shop/src/main.js:5', 'apps/shop/src/main.js:4'];

it.each([
  [true, STACK[0]],
  ['inline', STACK[0]],
  ['hidden', STACK[0]],
  [false, undefined],
])('follows a real stack through a minified build with sourcemap: %s', async (sourcemap, top) => {
  const workspace = tempRepository(FILES);
  await build({ ...configFor(workspace), build: { sourcemap } });
  const places = await locateStack(workspace, await preview(configFor(workspace)));
  expect(places[0]).toBe(top);
  // Inlining may lose a frame, but must not turn it into another line.
  expect(STACK).toEqual(expect.arrayContaining(places));
});

it('follows a real stack through the dev server', async () => {
  const workspace = tempRepository(FILES);
  const server = await createServer(configFor(workspace));
  expect(await locateStack(workspace, await server.listen())).toEqual(STACK);
});
