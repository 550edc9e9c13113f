import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog as log } from '../../src/base/log.js';
import { launchBrowser } from '../../src/browser/launch.js';
import { Session } from '../../src/browser/session.js';
import { policyFor, startSite } from '../guard/site.js';

const RULES = {
  clock: systemClock,
  pageTimeoutMs: 20_000,
  actionTimeoutMs: 5000,
  isApp: () => true,
  mayLoad: () => true,
};

test('a tab whose process dies while it opens is replaced', async () => {
  const browser = await launchBrowser({ log });
  onTestFinished(() => browser.close());
  const options = { viewport: 'desktop', policy: policyFor((await startSite()).origin) };
  const guarded = await browser.newContext(options);
  const session = await Session.open({ newContext: async () => guarded }, options, RULES);
  const doomed = await guarded.newPage();
  const cdp = await guarded.context.newCDPSession(doomed);
  cdp.send('Page.crash').catch(() => {});
  await doomed.waitForEvent('crash');
  vi.spyOn(guarded, 'newPage').mockResolvedValueOnce(doomed);

  const page = await session.freshPage();
  expect(await page.tab.evaluate(() => 1 + 1)).toBe(2);
});
