import { quote } from '../../../base/text.js';
import type { Session } from '../../../browser/session.js';
import type { Expedition } from '../../expedition.js';
import type { Read, Reads } from './reads.js';
import { leakedValues, roleLeak } from './role-leak.js';
import type { LeakEvidence } from './role-leak.js';
import { dataReader, substanceOfPage } from './substance.js';
import type { Substance } from './substance.js';

const MOST_READS = 60;
/** After every page of the crawl. */
const ORDER = 1e6;

/** A role whose pages have all been seen. */
export interface Crawled {
  role: string;
  home: string;
  reads: Reads;
}

/**
 * Tries, as `reader`, what only the pages of `owner` read. True if it got through all of them.
 * A reader who `mayOutrank` the owner is meant to get these, unless the app refuses it one of them.
 */
export async function findLeaks(
  expedition: Expedition,
  owner: Crawled,
  reader: Crawled,
  { until, mayOutrank }: { until: number; mayOutrank: boolean },
): Promise<boolean> {
  const { site } = expedition.bounds;
  const owned = owner.reads.reachedFrom([site.startRoute, owner.home]);
  const known = reader.reads.reachedFrom([site.startRoute, reader.home]);
  const candidates = owned.reads.filter(
    ({ template }, index) =>
      !known.templates.has(template) && owned.reads.findIndex((read) => read.template === template) === index,
  );
  const take = (role: Crawled | undefined, reads: Read[]) => takeReadings(expedition, role, reads, until);

  const tried = await take(reader, candidates.slice(0, MOST_READS));
  const open = [...tried].filter(([, { values }]) => values.length > 0).map(([read]) => read);
  if (mayOutrank && open.length === tried.size) return tried.size === candidates.length;
  const [first, second, stranger] = [await take(owner, open), await take(owner, open), await take(undefined, open)];

  const leakingPages = new Set<string>();
  let isWhole = true;
  for (const read of candidates) {
    const [readerGot, once, again, strangerGot] = [tried, first, second, stranger].map((got) => got.get(read));
    if (readerGot?.values.length === 0 || leakingPages.has(read.from)) continue;
    if (!readerGot || !once || !again || !strangerGot) {
      expedition.survey.gaps.add(`Whether ${quote(reader.role)} can read {} was not examined.`, read.target);
      isWhole = false;
      continue;
    }
    const roles = { owner: owner.role, reader: reader.role, ownerPages: owned.texts, readerPages: known.texts };
    const evidence: LeakEvidence = { read, ...roles, ownerGot: [once, again], readerGot, strangerGot };
    if ((await file(expedition, evidence, reader)) && read.kind === 'page') leakingPages.add(read.from);
  }
  return isWhole;
}

/** A read that gets no answer, or for which there is no time, is left out. */
async function takeReadings(
  { crew, bounds, context }: Expedition,
  visitor: Crawled | undefined,
  reads: readonly Read[],
  until: number,
): Promise<Map<Read, Substance>> {
  const { site } = bounds;
  if (reads.length === 0) return new Map();

  async function readPage(session: Session, route: string): Promise<Substance | undefined> {
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(route));
    if (arrival.kind === 'failed') return undefined;
    const isThere = arrival.kind === 'page' && site.isPage(page.tab.url(), route);
    return isThere ? substanceOfPage(page, site) : { values: [] };
  }

  async function openHome(session: Session) {
    const page = await session.freshPage();
    await page.load(site.urlOf(visitor?.home ?? site.startRoute));
    return page;
  }

  return crew.runFresh(bounds, { role: visitor?.role ?? null }, async (session) => {
    const readings = new Map<Read, Substance>();
    let ask: Awaited<ReturnType<typeof dataReader>> | undefined;
    // Pages come first in the list, so the page that asks for data stays open.
    for (const read of reads) {
      if (context.clock.now() >= until) break;
      if (read.kind === 'data') ask ??= await dataReader(session, site, () => openHome(session));
      const got = await (ask ? ask(read.target) : readPage(session, read.target)).catch(() => undefined);
      if (got) readings.set(read, got);
    }
    return readings;
  });
}

async function file(expedition: Expedition, evidence: LeakEvidence, reader: Crawled): Promise<boolean> {
  const { crew, bounds, book, exhibits, journal, context } = expedition;
  const leaked = leakedValues(evidence).filter((value) => context.secrets.redact(value) === value);
  if (leaked.length === 0) return false;
  const { kind, target } = evidence.read;
  const route = kind === 'page' ? target : reader.home;
  const url = bounds.site.urlOf(route);
  const entry = book.seenBy(reader.role).add(roleLeak(evidence, leaked), { route, url, order: ORDER });
  if (!entry) return true;
  journal.record('sighting', { id: entry.id, rule: 'role-leak', route });
  if (kind === 'data') return true;
  await crew.runFresh(bounds, { role: reader.role }, async (session) => {
    const page = await session.freshPage();
    if ((await page.load(url)).kind === 'page') await exhibits.picture(entry, page.tab, undefined);
  });
  return true;
}
