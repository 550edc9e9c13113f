import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../base/setup-error.js';
import type { Arrival, RequestEvent } from '../browser/page-events.js';
import type { Session } from '../browser/session.js';
import type { WatchedPage } from '../browser/watched-page.js';
import { AppLost } from './expedition.js';
import type { Expedition } from './expedition.js';
import { partsOf } from './frontier/site.js';
import type { Site } from './frontier/site.js';
import { pathTemplateOf } from './frontier/template.js';
import type { PageEvidence } from './gather/evidence.js';
import { gather } from './gather/gather.js';

const PAUSE_MS = 1000;
/** What a gateway or a busy server answers. */
export const PASSING_TROUBLE: ReadonlySet<number> = new Set([429, 502, 503, 504]);

export interface Arrived {
  page: WatchedPage;
  arrival: Arrival;
  /** Present when the arrival is a page. */
  evidence?: PageEvidence;
}

/** Loads a route and reads it. What may be a passing fault gets a second try, once the app is known to be up. */
export async function arrive(expedition: Expedition, session: Session, route: string): Promise<Arrived> {
  const { site } = expedition.bounds;
  const once = async (): Promise<Arrived> => {
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(route));
    if (arrival.kind !== 'page') return { page, arrival };
    const url = page.tab.url();
    const hasLeft = site.routeOf(url) === undefined || (route === site.startRoute && site.isAlias(url));
    if (hasLeft) return { page, arrival: { kind: 'left', to: url } };
    return { page, arrival, evidence: await gather(page, landedRoute(site, route, url), arrival) };
  };
  const first = await once().catch(() => undefined);
  if (first && !mayPass(first, site)) return first;
  await sleep(PAUSE_MS);
  await requireApp(expedition, session);
  const second = await once();
  if (mayPass(second, site)) await requireApp(expedition, session);
  return second;
}

function mayPass({ arrival, evidence }: Arrived, site: Site): boolean {
  const isShaky = ({ finalUrl, state, status = 0, failure = '', type }: RequestEvent) =>
    site.isApp(finalUrl) &&
    type !== 'eventsource' &&
    (PASSING_TROUBLE.has(status) || (state === 'failed' && !/blocked/i.test(failure)));
  if (arrival.kind === 'failed') return arrival.why !== 'redirect-loop';
  return arrival.kind === 'error' ? PASSING_TROUBLE.has(arrival.status) : (evidence?.requests.some(isShaky) ?? false);
}

/** Throws if a page that loaded earlier no longer does. */
export async function requireApp({ bounds, survey, context }: Expedition, session: Session): Promise<void> {
  const [known] = survey.pages;
  if (known === undefined) return;
  const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
  for (let triesLeft = 2; ; triesLeft--) {
    const trouble = await session.fetch(bounds.site.urlOf(known), limits).then(
      ({ status }) => (status < 500 ? undefined : `it answers ${status}`),
      (error: unknown) => messageOf(error),
    );
    if (trouble === undefined) return;
    if (triesLeft === 0 || trouble.startsWith('no answer')) throw new AppLost(trouble);
    await sleep(PAUSE_MS);
  }
}

/** A page that only adds parameters to its address is still the page that was asked for. */
function landedRoute(site: Site, asked: string, url: string): string {
  const landed = site.routeOf(url) ?? asked;
  const isSame = partsOf(landed).path === partsOf(asked).path && pathTemplateOf(landed) === pathTemplateOf(asked);
  return isSame ? asked : landed;
}
