import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { Replayer } from '../../src/journal/replayer.js';
import { renderPage } from '../../src/report/html/render.js';
import { aFinding } from '../support/findings.js';
import { tempFolder } from '../support/folders.js';

export const SCREENSHOT = 'screenshots/3f9a1c07.png';
export const PICTURE = PNG.sync.write(new PNG({ width: 1280, height: 720 }));

export const LOG = 'logs/unit.log';
export const LOG_TEXT = Array.from({ length: 1000 }, (_, at) => `printed line ${at + 1}\n`).join('');
export const FAILING_TEST = aFinding({
  id: '0000fa11',
  source: 'verify',
  rule: 'test-failed/unit',
  title: 'Test `adds up` fails',
  routes: [],
  steps: [],
  evidence: 'printed line 500',
  log: { path: LOG, line: 500 },
});

const FILES = { [SCREENSHOT]: PICTURE, [LOG]: Buffer.from(LOG_TEXT) };

export function render(report, { files = FILES, ...input } = {}) {
  return renderPage({
    report,
    replay: undefined,
    rounds: [],
    dismissed: [],
    read: (path) => files[path],
    details: false,
    ...input,
  });
}

/** A journal's event, so many seconds into the run. */
export function event(seconds, part, type, data = {}, more = {}) {
  const time = new Date(Date.UTC(2026, 0, 1) + seconds * 1000).toISOString();
  return { version: 1, time, run: 'test-run', part, attempt: 1, type, data, ...more };
}

export function replayOf(events, skipped = []) {
  const replayer = new Replayer({ conversations: true });
  for (const one of events) replayer.take(one);
  return replayer.replay(skipped);
}

/** One browser for the file. A test fails if its page throws. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await ensureBrowser({ log: silentLog }) });
  });
  afterAll(() => browser?.close());

  async function visit(url, options = {}) {
    const page = await browser.newPage(options);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    page.setDefaultTimeout(60_000);
    await page.goto(url);
    return page;
  }

  function open(html, options = {}) {
    const folder = tempFolder({ ...FILES, 'report.html': html });
    return visit(pathToFileURL(join(folder, 'report.html')).href, options);
  }

  return { open, visit };
}

export const unfold = (page) => page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));
export const titles = (page) => page.locator('h4:visible').allInnerTexts();
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return element.checkVisibility() && top >= 0 && bottom <= innerHeight;
  });
