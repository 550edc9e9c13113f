import { count } from '../base/text.js';
import { workersFor } from './expedition.js';
import type { Expedition } from './expedition.js';
import { serveRootOf } from './exhibits.js';
import { namesFile } from './frontier/bounds.js';
import { changedPages } from './frontier/changed-pages.js';
import { isGuess } from './frontier/frontier.js';
import type { Lead, Stop } from './frontier/frontier.js';
import { runInOrder } from './frontier/in-order.js';
import type { OrderedWork } from './frontier/in-order.js';
import { readSitemaps } from './frontier/sitemap.js';
import { fetchWithin } from './fetch-within.js';
import { SKIPPED } from './gaps.js';
import { readAtlas } from './source-routes/read-atlas.js';
import { visit } from './visit.js';
import type { Visit } from './visit.js';

const PROGRESS_MS = 10_000;
const SITEMAP_LIMITS = { timeoutMs: 10_000, maxBytes: 20_000_000 };

/** Visits the start page by itself, so that every other page has the cookies that it sets. */
export async function visitStart(expedition: Expedition): Promise<Visit> {
  const { frontier, bounds, survey } = expedition;
  const route = bounds.site.startRoute;
  if (bounds.barrierTo(route)) {
    survey.skip(route, SKIPPED.excluded);
    return { leads: [] };
  }
  const stop: Stop = { route, lead: 'start', depth: 0, chain: 0 };
  survey.links.at(route).isPromised = true;
  frontier.arrivedAt(route);
  const result = await visit(expedition, stop, 0);
  expedition.atlas = await readAtlas(expedition.context, route, result.landed);
  await addSeeds(expedition);
  takeIn(expedition, stop, result);
  return result;
}

/** Visits the rest until none is left, `max-routes` is reached or the time is up, and says which. */
export async function crawl(expedition: Expedition, until: number): Promise<'done' | 'routes' | 'time'> {
  const { frontier, context, book, atlas, survey } = expedition;
  const { clock, settings, log } = context;
  await addSitemaps(expedition);
  let visits = 1;
  let finished = 1;
  let lastProgress = clock.now();
  const work: OrderedWork<Stop, Visit> = {
    workers: workersFor(context),
    next() {
      const stop = visits < settings.maxRoutes && clock.now() < until ? frontier.take() : undefined;
      if (stop) visits++;
      return stop;
    },
    run: (stop) => visit(expedition, stop, visits - 1),
    takeIn(stop, result) {
      takeIn(expedition, stop, result);
      finished++;
      if (clock.now() - lastProgress < PROGRESS_MS) return;
      lastProgress = clock.now();
      const toGo = Math.min(frontier.waiting.length + visits, settings.maxRoutes) - finished;
      if (toGo <= 0) return;
      log.info(`${count(finished, 'page')} visited, about ${toGo} to go, ${count(book.size, 'finding')} so far.`);
    },
  };
  await runInOrder(work);
  // These go last, because a link knows a page's spelling and parameters better than the source does.
  for (const route of atlas?.unlinked ?? []) seed(expedition, route, 'source', false);
  await runInOrder(work);
  for (const pattern of atlas?.unmatched ?? []) {
    survey.gaps.add('The source declares {}, to which no link led. Name an example in `routes`.', pattern);
  }
  if (frontier.waiting.length === 0) return 'done';
  return visits >= settings.maxRoutes ? 'routes' : 'time';
}

export function takeIn(
  { frontier, atlas, survey }: Expedition,
  stop: Stop,
  { arrival, landed, leads, isMiss }: Visit,
): void {
  if (isMiss) frontier.withdraw(stop.route);
  // A server error shows that the guess was right.
  if (isGuess(stop.lead) && arrival?.kind === 'error' && arrival.status === 500) {
    survey.links.at(stop.route).isPromised = true;
  }
  if (landed !== undefined) {
    frontier.arrivedAt(landed);
    atlas?.meet(landed);
  }
  for (const [route, lead] of leads) frontier.add(route, atlas?.meet(route) ? 'changed' : lead, stop);
}

async function addSeeds(expedition: Expedition): Promise<void> {
  const { context, bounds, survey } = expedition;
  const serveRoot = serveRootOf(context);
  const changed = serveRoot ? await changedPages(context.changedLines.keys(), context.workspace, serveRoot) : [];
  for (const route of expedition.atlas?.touched ?? []) seed(expedition, route, 'changed-source', false);
  for (const route of changed) seed(expedition, route, 'changed', false);
  for (const route of bounds.named) seed(expedition, route, 'setting', true);
  for (const written of context.settings.routes.filter((route) => bounds.site.routeFor(route) === undefined)) {
    survey.gaps.add("In `routes`, {} is not on the app's origin, and was not visited.", written);
  }
}

async function addSitemaps(expedition: Expedition): Promise<void> {
  const { crew, bounds, survey } = expedition;
  // With no page to show, the app would only be slow to refuse these too.
  if (survey.links.at(bounds.site.startRoute).destination?.state === 'failing') return;
  const entries = await crew.run(bounds, (session) =>
    readSitemaps(bounds.site, async (route) => {
      const answer = await fetchWithin(bounds, session, route, SITEMAP_LIMITS).catch(() => undefined);
      return answer?.status === 200 ? answer.body : undefined;
    }),
  );
  for (const { route, borrowed } of entries) if (!namesFile(route)) seed(expedition, route, 'sitemap', !borrowed);
}

function seed({ bounds, survey, frontier, atlas }: Expedition, route: string, lead: Lead, isPromised: boolean): void {
  const isTouched = atlas?.meet(route) && lead === 'sitemap';
  const barrier = bounds.barrierTo(route);
  if (barrier) return survey.skip(route, SKIPPED[barrier]);
  survey.links.at(route).isPromised ||= isPromised;
  frontier.add(route, isTouched ? 'changed' : lead);
}
