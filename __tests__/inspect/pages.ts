import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { liveTab } from '../../src/browser/live-tab.js';
import { VIEWPORT_SIZES } from '../../src/browser/tab.js';

const HEAD = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">';

function documentOf(body) {
  const style = '<style>body { margin: 0; font: 16px/20px sans-serif }</style>';
  return `<!doctype html><html lang="en"><head>${HEAD}<title>Shop</title>${style}</head><body>${body}</body></html>`;
}

/** Starts a browser for the file. The result opens markup, a whole document or just its body, in a tab. */
export function useBrowser() {
  let browser, page, server;
  let served = { html: '', headers: {} };
  beforeAll(async () => {
    server = createServer((_, response) =>
      response.writeHead(200, { 'content-type': 'text/html', ...served.headers }).end(served.html),
    );
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    browser = await chromium.launch({ executablePath: await ensureBrowser({ log: silentLog }) });
    page = await browser.newPage({ viewport: VIEWPORT_SIZES.desktop });
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });
  return async (markup, headers = {}) => {
    served = { html: markup.startsWith('<!doctype') ? markup : documentOf(markup), headers };
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return liveTab(page, { pageTimeoutMs: 100_000, isApp: () => true });
  };
}
