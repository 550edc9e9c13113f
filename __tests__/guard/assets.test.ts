import { expect, test } from 'vitest';
import { html, reply, sharedBrowser, startSite } from './site.js';

const open = sharedBrowser();
const code = (headers) => reply('text/javascript', '', { 'cache-control': 'no-cache', ...headers });
const files = {
  '/app.js': code(),
  '/private.js': code({ 'cache-control': 'no-store' }),
  '/visitor.js': code({ 'set-cookie': 'seen=1' }),
  '/settings': code(),
};

test.each([
  [true, 1],
  [false, 2],
])('with keepsAssets %s, two loads fetch a plain script %i time(s), and anything else twice', async (keeps, times) => {
  const scripts = Object.keys(files).map((path) => `<script src="${path}"></script>`);
  const site = await startSite({ ...files, '/': html(scripts.join('')) });
  const { page } = await open(site, { keepsAssets: keeps });
  await page.goto('about:blank');
  await page.goto(site.origin);
  expect(['/', ...Object.keys(files)].map((path) => site.hits(path).length)).toEqual([2, times, 2, 2, 2]);
});
