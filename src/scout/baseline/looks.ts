import { messageOf } from '../../base/setup-error.js';
import { workersFor } from '../expedition.js';
import type { Expedition } from '../expedition.js';
import { runInOrder } from '../frontier/in-order.js';
import { pageKey } from '../frontier/site.js';

const MOST_SCREENS = 3;

/** A page from the top down, as one PNG for each screenful. */
export type Look = Uint8Array[];

/** Two loads of each page that shows at its own address. What differs between the two moves by itself. */
export async function photograph(
  expedition: Expedition,
  routes: readonly string[],
  until: number,
): Promise<Map<string, [Look, Look]>> {
  const queue = [...routes];
  const looks = new Map<string, [Look, Look]>();
  await runInOrder({
    workers: workersFor(expedition.context),
    next: () => (expedition.context.clock.now() < until ? queue.shift() : undefined),
    async run(route): Promise<[Look, Look] | undefined> {
      const first = await lookAt(expedition, route);
      const second = first && (await lookAt(expedition, route));
      return first && second && [first, second];
    },
    takeIn: (route, both) => both && looks.set(route, both),
  });
  return looks;
}

function lookAt({ crew, bounds, context }: Expedition, route: string): Promise<Look | undefined> {
  return crew.run(bounds, async (session) => {
    try {
      const page = await session.freshPage();
      const arrival = await page.load(bounds.site.urlOf(route));
      const hasMoved = pageKey(bounds.site.routeOf(page.tab.url()) ?? '') !== pageKey(route);
      if (arrival.kind !== 'page' || !arrival.complete || arrival.indicator || hasMoved) return undefined;
      const look: Look = [];
      while (look.length < MOST_SCREENS && (await page.tab.evaluate(showScreen, look.length))) {
        look.push(await page.tab.screenshot());
      }
      return look;
    } catch (error) {
      context.log.debug(`No picture of ${route}: ${messageOf(error)}`);
      return undefined;
    }
  });
}

/** Runs in the page: scrolls to a screenful and brings it to rest. False if the page ends before it. */
async function showScreen(index: number): Promise<boolean> {
  const from = scrollY;
  scrollTo({ top: index * innerHeight, behavior: 'instant' });
  if (index > 0 && scrollY === from) return false;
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
  return true;
}
