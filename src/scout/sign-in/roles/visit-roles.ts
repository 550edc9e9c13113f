import { quote } from '../../../base/text.js';
import { crawl, takeIn } from '../../crawl.js';
import type { Expedition } from '../../expedition.js';
import { Frontier } from '../../frontier/frontier.js';
import { exhibitSiteFindings, fileSiteFindings } from '../../site-findings.js';
import { Survey } from '../../survey.js';
import { visit } from '../../visit.js';
import { findLeaks } from './leaks.js';
import type { Crawled } from './leaks.js';
import { Reads } from './reads.js';

/** Of the time for roles, what is kept for trying each other's reads. */
const LEAK_SHARE = 0.3;
const MIGHTY = /admin|owner|root|super/i;

/** Signs every role in, so that a wrong password ends the run before it has cost anything. */
export async function signInAll({ crew, bounds, context, frontier }: Expedition): Promise<void> {
  const { roles } = context.settings;
  for (const { name } of roles) await crew.ticketOf(bounds, name).admit();
  const ticket = crew.ticketOf(bounds, undefined);
  await ticket.admit();
  const { home } = ticket;
  if (home !== undefined && home !== bounds.site.startRoute && !bounds.barrierTo(home)) frontier.add(home, 'setting');
}

/** Crawls as each role but the first, then looks for what one role can read of another's. */
export async function visitRoles(expedition: Expedition, until: number): Promise<void> {
  const { context, crew, bounds, survey, reads } = expedition;
  const [first, ...others] = context.settings.roles.map(({ name }) => name);
  if (first === undefined || !reads) return;
  const homeOf = (role: string) => crew.ticketOf(bounds, role).home ?? bounds.site.startRoute;
  const crawled = [{ role: first, home: homeOf(first), reads, isWhole: expedition.frontier.waiting.length === 0 }];
  const crawlsEnd = until - (until - context.clock.now()) * LEAK_SHARE;
  for (const [index, role] of others.entries()) {
    const now = context.clock.now();
    const own = { role, home: homeOf(role), reads: new Reads(bounds.site) };
    const share = now + (crawlsEnd - now) / (others.length - index);
    crawled.push({ ...own, isWhole: await crew.actingAs(role, () => crawlAs(expedition, own, share)) });
  }
  if (!expedition.isOn('role-leak')) return;

  // That an administrator can open a member's page is no leak.
  const ranked = crawled.toSorted((a, b) => Number(MIGHTY.test(b.role)) - Number(MIGHTY.test(a.role)));
  let isWhole = crawled.every((role) => role.isWhole);
  for (const [index, reader] of ranked.entries()) {
    for (const [rank, owner] of ranked.entries()) {
      const mayOutrank = index < rank;
      if (owner === reader || (mayOutrank && MIGHTY.test(reader.role))) continue;
      if (reader.isWhole) isWhole = (await findLeaks(expedition, owner, reader, { until, mayOutrank })) && isWhole;
      else
        survey.gaps.add(
          '`role-leak` was not examined for {}, because not all of its own pages were seen.',
          reader.role,
        );
    }
  }
  if (isWhole) for (const route of survey.pages) survey.examined(route, ['role-leak']);
}

/** True if it saw every page that the role's links lead to. */
async function crawlAs(expedition: Expedition, { role, home, reads }: Crawled, until: number): Promise<boolean> {
  const { bounds, context, survey: whole, isOn } = expedition;
  const { startRoute, folder } = bounds.site;
  context.log.info(`Visiting the app as ${role}.`);
  const [survey, frontier, book] = [new Survey(isOn), new Frontier(folder), expedition.book.seenBy(role)];
  const own: Expedition = { ...expedition, survey, frontier, book, reads, atlas: undefined, walls: new Map() };
  for (const route of new Set([startRoute, home].filter((start) => !bounds.barrierTo(start)))) {
    const stop = { route, lead: 'start', depth: 0, chain: 0 } as const;
    frontier.arrivedAt(route);
    takeIn(own, stop, await visit(own, stop, 0));
  }
  const ending = await crawl(own, until);
  // The sitemap promises its pages to the app's visitors, not to each role.
  for (const target of survey.links.targets) target.isPromised = false;
  await exhibitSiteFindings(own, fileSiteFindings(own, book));

  const { examined } = survey.coverage({ unvisited: [], isFinished: false });
  const unseen = new Set(survey.pages.filter((route) => !whole.pages.includes(route) && !survey.isForeign(route)));
  for (const { rules, places } of examined)
    for (const route of places) if (unseen.has(route)) whole.examined(route, rules);
  if (context.settings.depth === 'controls')
    whole.gaps.add('As {}, pages were loaded and inspected, but their controls were not operated.', role);
  for (const route of frontier.waiting)
    whole.gaps.add(`The run stopped before it visited {} as ${quote(role)}.`, route);
  for (const sentence of survey.gaps.sentences()) whole.gaps.add(`As {}: ${sentence}`, role);
  const isWhole =
    ending === 'done' && survey.pages.length > 0 && expedition.crew.ticketOf(bounds, role).loss === undefined;
  if (!isWhole) whole.hindered();
  return isWhole;
}
