import type { Secrets } from '../../base/secrets.js';
import { messageOf } from '../../base/setup-error.js';
import type { Tab } from '../../browser/tab.js';
import { workersFor } from '../expedition.js';
import type { Expedition } from '../expedition.js';
import { runInOrder } from '../frontier/in-order.js';
import { withSecretsMasked } from '../sign-in/masking.js';
import { outlineOf } from './outline.js';
import type { Outline } from './outline.js';

const MOST_SCREENS = 3;

export interface Screen {
  /** How far the page was scrolled. */
  top: number;
  png: Uint8Array;
}

/** A page from the top down. */
export interface Look {
  outline: Outline;
  screens: Screen[];
}

/** Loads each page once, and pictures it if its outline `isWorthIt`. One that shows at another address is left out. */
export async function photograph(
  expedition: Expedition,
  routes: readonly string[],
  until: number,
  isWorthIt: (route: string, outline: Outline) => boolean = () => true,
): Promise<Map<string, Look>> {
  const queue = [...routes];
  const looks = new Map<string, Look>();
  await runInOrder({
    workers: workersFor(expedition.context),
    next: () => (expedition.context.clock.now() < until ? queue.shift() : undefined),
    run: (route) => lookAt(expedition, route, (outline) => isWorthIt(route, outline)),
    takeIn: (route, look) => look && looks.set(route, look),
  });
  return looks;
}

function lookAt(
  { crew, bounds, context }: Expedition,
  route: string,
  isWorthIt: (outline: Outline) => boolean,
): Promise<Look | undefined> {
  return crew.run(bounds, async (session) => {
    try {
      const page = await session.freshPage();
      const { tab } = page;
      const arrival = await page.load(bounds.site.urlOf(route));
      const hasMoved = !bounds.site.isPage(tab.url(), route);
      if (arrival.kind !== 'page' || !arrival.complete || arrival.indicator || hasMoved) return undefined;
      await tab.evaluate(showScreen, 0);
      const outline = await outlineOf(tab, MOST_SCREENS, context.settings.ignore);
      if (!isWorthIt(outline)) return { outline, screens: [] };
      return { outline, screens: await screensOf(tab, context.secrets) };
    } catch (error) {
      context.log.debug(`No picture of ${route}: ${messageOf(error)}`);
      return undefined;
    }
  });
}

async function screensOf(tab: Tab, secrets: Secrets): Promise<Screen[]> {
  const screens: Screen[] = [];
  for (let top: number | null = 0; top !== null;) {
    screens.push({ top, png: await withSecretsMasked(tab, secrets, () => tab.screenshot()) });
    top = screens.length < MOST_SCREENS ? await tab.evaluate(showScreen, screens.length) : null;
  }
  return screens;
}

/** Runs in the page: scrolls to a screenful and brings it to rest. Gives its top, or null if the page ends before it. */
async function showScreen(index: number): Promise<number | null> {
  const from = scrollY;
  scrollTo({ top: index * innerHeight, behavior: 'instant' });
  if (index > 0 && scrollY === from) return null;
  const within = (milliseconds: number, work: Promise<unknown>) =>
    Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
  for (let frame = 0; frame < 2; frame++) await within(250, new Promise(requestAnimationFrame));
  const inView = [...document.images].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  await within(3000, Promise.allSettled([document.fonts.ready, ...inView.map((image) => image.decode())]));
  for (const animation of document.getAnimations()) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && animation.playbackRate !== 0) animation.finish();
    else animation.cancel();
  }
  document.documentElement.style.caretColor = 'transparent';
  return scrollY;
}
