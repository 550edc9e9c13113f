import type * as Playwright from 'playwright-core';
import type { Viewport } from '../findings/finding.js';
import { capture, showAt } from './screen.js';
import type { Frame, Tab } from './tab.js';
import { answerWithin } from './time-limit.js';

export interface TabLimits {
  pageTimeoutMs: number;
  isApp(url: string): boolean;
}

export function liveTab(page: Playwright.Page, limits: TabLimits): Tab {
  const main = liveFrame(page.mainFrame(), limits);

  function belongs(frame: Playwright.Frame): boolean {
    const parent = frame.parentFrame();
    if (!parent) return true;
    return !frame.isDetached() && (limits.isApp(frame.url()) || frame.url().startsWith('about:')) && belongs(parent);
  }

  return {
    ...main,
    frames: () =>
      page
        .frames()
        .filter((frame) => frame !== page.mainFrame() && belongs(frame))
        .map((frame) => liveFrame(frame, limits)),
    async resize(viewport: Viewport) {
      if (await answerWithin(showAt(page, viewport), limits.pageTimeoutMs)) await main.evaluate(followLayout);
    },
    press: (key) => answerWithin(page.keyboard.press(key), limits.pageTimeoutMs),
    screenshot: (clip) => answerWithin(capture(page, clip), limits.pageTimeoutMs),
  };
}

function liveFrame(frame: Playwright.Frame, limits: TabLimits): Frame {
  return {
    url: () => frame.url(),
    evaluate<Result, Arg>(script: string | ((arg: Arg) => Result | Promise<Result>), arg?: Arg, timeoutMs?: number) {
      const running = frame.evaluate(script as string | ((arg: unknown) => Result), arg as unknown);
      return answerWithin(running, timeoutMs ?? limits.pageTimeoutMs);
    },
  };
}

/** Runs in the page: lets resize handlers run, then jumps to the end of the transitions that they started. */
async function followLayout(): Promise<void> {
  const nextFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 250);
    });
  await nextFrame();
  await nextFrame();
  for (const animation of document.getAnimations()) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && animation.playState === 'running' && animation.playbackRate !== 0) animation.finish();
  }
}
