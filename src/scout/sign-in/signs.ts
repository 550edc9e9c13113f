import type { Arrival } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Site } from '../frontier/site.js';
import { readWording } from '../gather/wording.js';
import { SIGN_IN_SERVICE } from './addresses.js';
import { readSignInForm } from './form.js';

/** How a page treats its visitor. Each is a sign of being signed out, but only a wall is a sure one. */
export type Sign = 'wall' | 'refused-data' | 'offers-sign-in';

export async function signsOf(page: WatchedPage, arrival: Arrival, site: Site): Promise<Sign[]> {
  if (arrival.kind === 'error') return isRefusal(arrival.status) ? ['wall'] : [];
  if (arrival.kind === 'left') return SIGN_IN_SERVICE.test(arrival.to) && !site.isApp(arrival.to) ? ['wall'] : [];
  if (arrival.kind !== 'page') return [];
  const [wording, form, { requests }] = await Promise.all([
    inPage(page.tab, readWording).catch(() => undefined),
    inPage(page.tab, readSignInForm).catch(() => undefined),
    page.events(),
  ]);
  // A request that was refused, and made again with a refreshed token, ends well.
  const lastStatuses = new Map(requests.filter(({ url }) => site.isApp(url)).map(({ url, status }) => [url, status]));
  const signs: Sign[] = [];
  if (wording?.wall === 'sign-in' || (form?.password && form.username && form.wayIn)) signs.push('wall');
  if ([...lastStatuses.values()].some(isRefusal)) signs.push('refused-data');
  if (form?.wayIn) signs.push('offers-sign-in');
  return signs;
}

function isRefusal(status: number | undefined): boolean {
  return status === 401 || status === 403;
}
