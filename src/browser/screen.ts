import type { CDPSession, Page } from 'playwright-core';
import type { Viewport } from '../findings/finding.js';
import { endsWithin } from './time-limit.js';
import { VIEWPORT_SIZES } from './tab.js';
import type { Clip, Compression } from './tab.js';

/**
 * Chromium draws its window, tab strip and all, even with nobody looking, and Playwright resizes it with the page.
 * A small window that stays as it is takes a fifth less of the processor.
 */
export const SMALL_WINDOW = '--window-size=500,200';

const TURN_MS = 5000;

const emulations = new WeakMap<Page, { cdp: CDPSession; viewport: Viewport }>();

const phones = new WeakSet<Page>();
const captures = new WeakMap<Page, Promise<unknown>>();

/** Gives a page its size. False if it had it already. A phone keeps the size that it was given first. */
export async function showAt(page: Page, viewport: Viewport, isPhone = false): Promise<boolean> {
  if (phones.has(page)) return false;
  if (isPhone) phones.add(page);
  const { width, height } = VIEWPORT_SIZES[viewport];
  const managed = page.viewportSize();
  if (managed?.width === width || emulations.get(page)?.viewport === viewport) return false;
  if (managed) return page.setViewportSize({ width, height }).then(() => true);
  const cdp = emulations.get(page)?.cdp ?? (await page.context().newCDPSession(page));
  const screen = { screenWidth: width, screenHeight: height };
  await cdp.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    ...screen,
    deviceScaleFactor: 1,
    mobile: isPhone,
  });
  emulations.set(page, { cdp, viewport });
  return true;
}

/** A PNG of the viewport. Playwright's own waits for web fonts, which never come on the pages that most need a picture. */
export function capture(page: Page, clip?: Clip): Promise<Uint8Array> {
  return inTurn(page, async (cdp) => {
    const part = clip && {
      clip: { x: clip.x, y: clip.y, width: clip.width, height: clip.height, scale: 1 },
      captureBeyondViewport: clip.isBeyondView,
    };
    return Buffer.from((await cdp.send('Page.captureScreenshot', { format: 'png', ...part })).data, 'base64');
  });
}

/** A compressed picture of the viewport. */
export function captureSmall(page: Page, { format, quality, scale }: Compression): Promise<Uint8Array> {
  return inTurn(page, async (cdp) => {
    const view = scale === 1 ? undefined : (await cdp.send('Page.getLayoutMetrics')).cssVisualViewport;
    const size = page.viewportSize() ?? VIEWPORT_SIZES[emulations.get(page)?.viewport ?? 'desktop'];
    const part = view && { clip: { x: view.pageX, y: view.pageY, ...size, scale } };
    return Buffer.from((await cdp.send('Page.captureScreenshot', { format, quality, ...part })).data, 'base64');
  });
}

/** A capture may change the page's emulation for a moment, so two must not overlap. */
function inTurn<T>(page: Page, take: (cdp: CDPSession) => Promise<T>): Promise<T> {
  const run = async () => {
    const kept = emulations.get(page)?.cdp;
    const cdp = kept ?? (await page.context().newCDPSession(page));
    return take(cdp).finally(() => {
      if (!kept) cdp.detach().catch(() => {});
    });
  };
  const taken = endsWithin(captures.get(page) ?? Promise.resolve(), TURN_MS).then(run);
  captures.set(
    page,
    taken.catch(() => {}),
  );
  return taken;
}

/** Runs in each document, so that scripts which measure the window get the size of the page. */
export function hideSmallWindow(): void {
  Object.defineProperties(window, {
    outerWidth: { configurable: true, get: () => screen.width, set() {} },
    outerHeight: { configurable: true, get: () => screen.height, set() {} },
  });
}
