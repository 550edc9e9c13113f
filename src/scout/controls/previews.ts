import { inPage } from '../../browser/page-kit.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Expedition } from '../expedition.js';
import { maySupplyScreen } from '../faults/probe-reads.js';
import type { PageEvidence } from '../gather/evidence.js';
import { hasObstacle } from './obstacles.js';
import { readView } from './probes/view.js';
import { noLeads, readOffer, readPhoneStates } from './state.js';

/**
 * Notes what a page offers while the crawl has it open, which saves loading it again for that. Call the result when
 * done with the page. A page that has a banner, or that changes when it is focused or scrolled, gets no preview.
 */
export async function beginPreview(
  { previews, context, bounds }: Expedition,
  page: WatchedPage,
  { route, requests, arrival }: PageEvidence,
): Promise<(() => Promise<void>) | undefined> {
  if (!previews || !arrival.complete || arrival.blank || arrival.indicator) return undefined;
  const { ignore } = context.settings;
  const trail = { route, steps: [] };
  const read = async () =>
    (await hasObstacle(page))
      ? undefined
      : Promise.all([readOffer(page.tab, ignore), inPage(page.tab, readView, true)]);
  const first = await read().catch(() => undefined);
  if (!first) return undefined;
  const [offer, before] = first;
  const errors = (await page.events()).errors.length;

  const finish = async () => {
    if (before.canScroll) await page.act({ action: 'scroll' }, { awaitContent: false });
    const [view, events] = await Promise.all([inPage(page.tab, readView, false), page.events()]);
    const hasAsked = events.requests.slice(requests.length).some(({ type }) => type !== 'other');
    if (view.print !== before.print || hasAsked || events.errors.length > errors) return;
    previews.set(route, {
      ...noLeads(),
      states: [{ ...trail, ...offer }, ...(await readPhoneStates(page.tab, trail, offer, before, ignore))],
      reads: requests.some((request) => maySupplyScreen(request, bounds.site)) ? [trail] : [],
    });
  };
  return () => finish().catch(() => undefined);
}
