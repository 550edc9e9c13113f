import { groupBy } from '../base/group.js';
import { workersFor } from './expedition.js';
import type { Expedition } from './expedition.js';
import type { Entry, FindingBook } from './finding-book.js';
import { runInOrder } from './frontier/in-order.js';
import { judgeSite } from './site-rules.js';
import type { SiteSighting } from './site-rules.js';

interface Scene {
  route: string | undefined;
  marks: { entry: Entry; selector: string | undefined }[];
}

/** Files what the rules about links and whole pages find so far, and returns the pages that show it. */
export function fileSiteFindings({ survey, isOn }: Expedition, book: FindingBook): Scene[] {
  const told = new Map<Entry, SiteSighting['scene']>();
  for (const { sighting, place, scene } of judgeSite(survey.links, survey.deadEnds)) {
    const isOurs = sighting.rule === 'dead-end' || !survey.isForeign(place.route);
    const entry = isOurs && isOn(sighting.rule) ? book.add(sighting, place) : undefined;
    if (entry) told.set(entry, scene);
  }
  const all = [...told].map(([entry, scene]) => ({ entry, route: scene?.route, selector: scene?.selector }));
  return [...groupBy(all, ({ route }) => route)].map(([route, marks]) => ({ route, marks }));
}

/** Goes back to each page once, because a link is known to be broken only after its page was left. */
export async function exhibitSiteFindings(expedition: Expedition, scenes: Scene[]): Promise<void> {
  const { crew, bounds, exhibits, context, journal } = expedition;
  await runInOrder({
    workers: workersFor(context),
    next: () => scenes.shift(),
    run: ({ route, marks }) =>
      crew.run(bounds, async (session) => {
        for (const { entry } of marks) {
          journal.record('sighting', { id: entry.id, rule: entry.sighting.rule, route: entry.place.route });
          await exhibits.locate(entry, session);
        }
        if (route === undefined) return;
        const page = await session.freshPage();
        const { kind } = await page.load(bounds.site.urlOf(route));
        if (kind !== 'page' && kind !== 'error') return;
        for (const { entry, selector } of marks) await exhibits.picture(entry, page.tab, selector);
      }),
    takeIn() {},
  });
}
