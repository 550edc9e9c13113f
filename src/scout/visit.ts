import { messageOf, SetupError } from '../base/setup-error.js';
import type { Arrival } from '../browser/page-events.js';
import { inPage } from '../browser/page-kit.js';
import type { Session } from '../browser/session.js';
import { arrive } from './arrive.js';
import type { Arrived } from './arrive.js';
import { beginPreview } from './controls/previews.js';
import { examine } from './examine.js';
import { BrowserLost } from './browser-keeper.js';
import { AppLost } from './expedition.js';
import type { Expedition } from './expedition.js';
import { namesFile } from './frontier/bounds.js';
import { isGuess } from './frontier/frontier.js';
import type { Lead, Stop } from './frontier/frontier.js';
import { ownsRoute } from './frontier/ownership.js';
import { pageKey, withoutQuery } from './frontier/site.js';
import { SKIPPED } from './gaps.js';
import type { PageEvidence } from './gather/evidence.js';
import { readWording } from './gather/wording.js';
import { examineKeyboard } from './keyboard/examine-keyboard.js';
import type { Place } from './link-book.js';
import { offersNoWayOn } from './rules/dead-end.js';
import { destinationOf } from './rules/destination.js';
import { hasCrashed, lacksStyles } from './rules/judge.js';
import { meaningOfRedirect } from './rules/redirect.js';
import { excuses, isBuiltFromNothing, isData } from './rules/requests.js';
import { AROUND_SIGN_IN, SIGN_IN_SERVICE } from './sign-in/addresses.js';
import { isUnrouted } from './source-routes/guess.js';

/** A page at such an address is meant to say "not found". */
const ERROR_PAGE = /(?<!\d)404(?!\d)|not[-_]?found|error/i;

/** What the frontier needs to know of a visit. Everything else is in the survey and the book by then. */
export interface Visit {
  arrival?: Arrival;
  landed?: string;
  /** It was a guess, and the app's router has no page for it. */
  isMiss?: boolean;
  /** Absent if the page was only loaded. */
  inspectionMs?: number;
  leads: [route: string, lead: Lead][];
}

export async function visit(expedition: Expedition, stop: Stop, order: number): Promise<Visit> {
  const { crew, bounds, survey, journal, context } = expedition;
  const began = context.clock.now();
  if (!ownsRoute(expedition.shard, stop.route)) survey.leave(stop.route);
  try {
    const result = await crew.run(bounds, async (session) => {
      const arrived = await arrive(expedition, session, stop.route);
      if (stop.lead === 'start' && arrived.evidence) await crew.shareStateOf(session);
      return arrived.evidence
        ? atPage(expedition, session, stop, { ...arrived, evidence: arrived.evidence }, order)
        : atNoPage(expedition, session, stop, arrived);
    });
    const { arrival, landed, inspectionMs } = result;
    const milliseconds = context.clock.now() - began;
    journal.record('page', { route: stop.route, landed, arrival, milliseconds, inspectionMs });
    return result;
  } catch (error) {
    if (error instanceof AppLost || error instanceof BrowserLost || error instanceof SetupError) throw error;
    context.log.debug(`${stop.route}: ${messageOf(error)}`);
    survey.skip(stop.route, 'it kept changing or stopped responding while it was read');
    return { leads: [] };
  }
}

async function atNoPage(expedition: Expedition, session: Session, { route }: Stop, arrived: Arrived): Promise<Visit> {
  const { survey, bounds, context, walls } = expedition;
  const { arrival, page } = arrived;
  // A tab also "crashes" when the whole browser goes, and then the visit is made again.
  if (page.isGone) await session.freshPage();
  const wording = arrival.kind === 'error' ? await inPage(page.tab, readWording).catch(() => undefined) : undefined;
  const destination = destinationOf(arrival, context.settings.pageTimeout);
  if (wording?.wall === 'challenge') {
    walls.set(route, 'challenge');
    survey.links.resolve(route, { state: 'withheld', why: SKIPPED.challenge, mayBeMissing: true });
    survey.skip(route, SKIPPED.challenge);
    return { arrival, leads: [] };
  }
  survey.links.resolve(route, destination);
  if (arrival.kind === 'left') {
    const to = bounds.site.routeOf(arrival.to);
    survey.skip(route, SKIPPED[(to !== undefined && bounds.barrierTo(to)) || 'elsewhere']);
    // What lies behind another service's sign-in is still the app.
    if (SIGN_IN_SERVICE.test(arrival.to)) survey.hindered();
  } else if (destination.state === 'withheld') {
    survey.skip(route, destination.why);
  } else {
    survey.visited(route);
    if (destination.state === 'failing') survey.hindered();
    else survey.vacant(route);
  }
  return { arrival, leads: [] };
}

async function atPage(
  expedition: Expedition,
  session: Session,
  { route: asked, lead }: Stop,
  { page, arrival, evidence }: Required<Arrived>,
  order: number,
): Promise<Visit> {
  const { survey, walls, bounds, context } = expedition;
  const { route, wording } = evidence;
  const place = { route, url: evidence.url, order };
  const hasMoved = pageKey(route) !== pageKey(asked);
  // A page that did not get its data may well say "not found", or lose its links.
  const isExcused = excuses(evidence, bounds.site).some(isData);
  if (isGuess(lead) && isUnrouted(evidence, bounds.site)) {
    survey.visited(asked);
    survey.gaps.add('The source declares {}, but the app showed no page there.', asked);
    return { arrival, isMiss: true, leads: [] };
  }
  if (wording.notFound && !isExcused && lead !== 'start' && !ERROR_PAGE.test(asked)) {
    survey.links.resolve(asked, { state: 'missing', why: `the app shows "${wording.notFound.text}"` });
    survey.visited(asked);
    survey.vacant(asked);
    return { arrival, leads: [] };
  }

  survey.links.resolve(asked, { state: 'fine' });
  if (hasMoved) survey.links.resolve(route, { state: 'fine' });
  if (wording.wall) walls.set(route, wording.wall);
  if (wording.wall === 'challenge' || (wording.wall && hasMoved)) survey.skip(asked, SKIPPED[wording.wall]);
  else if (route !== asked) {
    survey.visited(asked);
    const meaning = meaningOfRedirect(asked, route);
    if (meaning === 'moved') survey.vacant(asked);
    if (meaning === 'turned-away') survey.hindered();
  }
  if (wording.wall === 'challenge') return { arrival, leads: [] };
  // Every page behind a sign-in leads to the same form, each with its own way back in the address.
  if (wording.wall) place.route = evidence.route = hasMoved ? withoutQuery(route) : route;

  if (!wording.wall) expedition.reads?.note(asked, evidence);
  const leads = noteLinks(expedition, evidence, place);
  if (wording.wall && survey.pages.includes(place.route)) return { arrival, landed: place.route, leads };
  if (lead !== 'start' && !isExcused && offersNoWayOn(evidence)) survey.deadEnds.push({ ...place, asked });
  if (hasCrashed(evidence, bounds.site)) survey.crashed.add(place.route);
  const endPreview = await beginPreview(expedition, page, evidence);
  const isWhole = !evidence.arrival.blank && !evidence.arrival.indicator && evidence.arrival.complete;
  // A sign-in form at another page's address says nothing about that page, or about those behind it.
  const isLocked = wording.wall !== undefined && !hasMoved && !AROUND_SIGN_IN.test(route);
  if (!isWhole || isExcused || isLocked || (wording.wall && hasMoved)) survey.hindered();
  if (!ownsRoute(expedition.shard, place.route)) survey.leave(place.route);
  if (survey.isForeign(place.route)) {
    survey.examined(place.route, []);
    await endPreview?.();
    return { arrival, landed: place.route, leads };
  }

  const began = context.clock.now();
  const rules = await examine(expedition, session, { tab: page.tab, evidence }, place);
  if (isWhole && !lacksStyles(evidence)) rules.push(...(await examineKeyboard(expedition, session, page.tab, place)));
  const inspectionMs = context.clock.now() - began;
  survey.examined(place.route, isLocked ? [] : isWhole ? [...rules, 'broken-link', 'dead-end'] : rules);
  await endPreview?.();
  return { arrival, landed: place.route, leads, inspectionMs };
}

function noteLinks({ bounds, survey }: Expedition, page: PageEvidence, place: Place): Visit['leads'] {
  const leads: Visit['leads'] = [];
  for (const link of page.links) {
    const route = bounds.site.routeOf(link.url);
    // A host's own endpoints, such as its e-mail obfuscation, exist only in production.
    if (route === undefined || route.startsWith('/cdn-cgi/')) continue;
    if (isBuiltFromNothing(route, page, bounds.site)) continue;
    const barrier = bounds.barrierTo(route, link);
    if (barrier) survey.skip(route, SKIPPED[barrier]);
    else survey.links.refer(route, { ...place, link });
    if (!barrier && !namesFile(route)) leads.push([route, 'link']);
  }
  for (const route of page.addresses.flatMap((address) => bounds.site.routeOf(address) ?? [])) {
    if (!bounds.barrierTo(route) && !namesFile(route)) leads.push([route, 'history']);
  }
  return leads;
}
