import { SetupError } from '../base/setup-error.js';
import { quote } from '../base/text.js';
import { serveRootOf } from '../scout/exhibits.js';
import { workersFor } from '../scout/expedition.js';
import type { Expedition } from '../scout/expedition.js';
import { changedPages } from '../scout/frontier/changed-pages.js';
import type { Stop } from '../scout/frontier/frontier.js';
import { runInOrder } from '../scout/frontier/in-order.js';
import { readAtlas } from '../scout/source-routes/read-atlas.js';
import { FIT } from './fit.js';
import type { Match } from './fit.js';
import { lookAt } from './look.js';
import type { Look } from './look.js';
import type { Wish } from './wish.js';

/** Pages that are searched for something better, once a fair match is known. */
const PATIENCE = 12;

export interface Sighted extends Match {
  route: string;
}

export interface Searched {
  /** The best first. Of two that fit alike, that on the page which was named or changed. */
  matches: Sighted[];
  pages: string[];
  /** Why the first page showed nothing of the app, if it did not. */
  trouble?: string | undefined;
  /** The limit that left pages unsearched. */
  limit?: 'routes' | 'time' | undefined;
}

/** Looks for a wish with no model: on its own route, or else on the changed pages, on `routes` and along links. */
export async function search(expedition: Expedition, wish: Wish, until: number): Promise<Searched> {
  const { bounds, frontier, context } = expedition;
  const first = wish.route === undefined ? bounds.site.startRoute : routeIn(expedition, wish.route);
  const looks: Look[] = [];
  const start = await lookAt(expedition, wish, first, { sharesState: true });
  if (wish.route !== undefined) return resultOf([start], start);

  const follow = (stop: Stop | undefined, look: Look) => {
    frontier.arrivedAt(look.route);
    for (const route of look.links) frontier.add(route, expedition.atlas?.meet(route) ? 'changed' : 'link', stop);
  };
  const hasFit = (least: number) => looks.some(({ matches }) => matches.some((m) => m.isVisible && m.fit >= least));
  let visits = 1;
  let patience = PATIENCE;
  const mayGoOn = () => visits < context.settings.maxRoutes && context.clock.now() < until;
  const isSatisfied = () => hasFit(FIT.certain) || patience <= 0;
  const walk = (followsLinks: boolean) =>
    runInOrder<Stop, Look>({
      workers: workersFor(context),
      next() {
        const stop = mayGoOn() && !isSatisfied() ? frontier.take() : undefined;
        if (stop) visits++;
        return stop;
      },
      run: (stop) => lookAt(expedition, wish, stop.route),
      takeIn(stop, look) {
        if (isSatisfied()) return;
        if (hasFit(FIT.fair)) patience--;
        looks.push(look);
        if (followsLinks) follow(stop, look);
      },
    });

  // What every page has, such as a button in the header, is best shown where the change is.
  expedition.atlas = await readAtlas(context, first, start.route);
  const seeds = await seedsOf(expedition);
  if (seeds.includes(first)) looks.push(start);
  frontier.arrivedAt(first);
  for (const route of seeds) frontier.add(route, 'setting');
  await walk(false);
  if (!looks.includes(start)) looks.push(start);
  for (const look of looks) follow(undefined, look);
  await walk(true);
  for (const route of expedition.atlas?.unlinked ?? []) if (!bounds.barrierTo(route)) frontier.add(route, 'source');
  await walk(true);
  const isCutShort = frontier.waiting.length > 0 && !isSatisfied();
  const limit = visits >= context.settings.maxRoutes ? 'routes' : 'time';
  return { ...resultOf(looks, start), limit: isCutShort ? limit : undefined };
}

function resultOf(looks: readonly Look[], start: Look): Searched {
  const seen = [...new Map(looks.filter(({ trouble }) => !trouble).map((look) => [look.route, look])).values()];
  return {
    matches: looks
      .flatMap(({ route, matches }) => matches.map((match) => ({ ...match, route })))
      .sort((a, b) => b.fit - a.fit),
    pages: seen.map(({ route }) => route),
    trouble: start.trouble,
  };
}

function routeIn({ bounds }: Expedition, written: string): string {
  const route = bounds.site.routeFor(written);
  if (route === undefined) throw new SetupError(`${quote(written)} is not a route of the app.`);
  const barrier = bounds.barrierTo(route);
  if (barrier === 'excluded') throw new SetupError(`${quote(route)} is in \`exclude\`, so it is never opened.`);
  if (barrier) throw new SetupError(`${quote(route)} looks unsafe to open. If it is not, add it to \`routes\`.`);
  return route;
}

async function seedsOf({ context, bounds, atlas }: Expedition): Promise<string[]> {
  const serveRoot = serveRootOf(context);
  const changed = serveRoot ? await changedPages(context.changedLines.keys(), context.workspace, serveRoot) : [];
  return [...(atlas?.touched ?? []), ...changed, ...bounds.named].filter((route) => !bounds.barrierTo(route));
}
