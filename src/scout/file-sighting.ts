import type { Session } from '../browser/session.js';
import type { Tab } from '../browser/tab.js';
import type { Expedition } from './expedition.js';
import type { Entry } from './finding-book.js';
import type { Place } from './link-book.js';
import type { Sighting } from './sighting.js';

/** Enters a sighting in the book and, if it is new, takes its picture. The tab must be showing the defect. */
export async function fileSighting(
  expedition: Expedition,
  session: Session,
  { tab }: { tab: Tab },
  sighting: Sighting,
  place: Place,
): Promise<void> {
  const entry = expedition.isOn(sighting.rule) ? expedition.book.add(sighting, place) : undefined;
  if (entry) await exhibit(expedition, session, tab, entry);
}

/** Records, pictures and locates the sighting that now tells an entry. */
export async function exhibit(
  { journal, exhibits }: Expedition,
  session: Session,
  tab: Tab,
  entry: Entry,
): Promise<void> {
  const { sighting, place } = entry;
  journal.record('sighting', { id: entry.id, rule: sighting.rule, route: place.route });
  await Promise.all([exhibits.picture(entry, tab, sighting.selector), exhibits.locate(entry, session)]);
}
