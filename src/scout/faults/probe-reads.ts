import { setTimeout as sleep } from 'node:timers/promises';
import { readScreen } from '../../browser/activity.js';
import type { RequestEvent } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import { actPastObstacles, playSteps } from '../controls/play.js';
import type { Play } from '../controls/play.js';
import type { Expedition } from '../expedition.js';
import { fileSighting } from '../file-sighting.js';
import type { Site } from '../frontier/site.js';
import { readWording } from '../gather/wording.js';
import { isData, isTelemetry, SESSION_PROBE, wentWrong } from '../rules/requests.js';
import { Bench } from './bench.js';
import type { Approach } from './bench.js';
import { requestClues } from './clues.js';
import { defectKey, endpointKey } from './endpoint.js';
import { linesAdded, look } from './look.js';
import { failedRead } from './rules/failed-read.js';
import type { Showing } from './rules/failed-read.js';
import type { Sent } from './wire.js';

const MOST_READS = 4;
/** How long a page that has begun to retry gets for its next try, and how often. */
const RETRY = { milliseconds: 4000, rounds: 5 };
/** The app's own parts, which a framework or a translation library fetches. */
const PLUMBING = /\/_next\/|[?&]_rsc=|\/(?:locales?|i18n|translations?)\/|manifest|\.(?:svg|wasm|js|css)(?:$|\?)/i;

/** Whether a request may have supplied what is on screen. If none may, `probeReads` has nothing to do. */
export function maySupplyScreen(request: RequestEvent, site: Site): boolean {
  const { url, speculative, status } = request;
  if (!isData(request) || !site.isApp(url) || speculative || status === undefined || wentWrong(request)) return false;
  return !isTelemetry(request) && !PLUMBING.test(url) && !SESSION_PROBE.test(new URL(url).pathname);
}

/**
 * Fails, one at a time, the reads that the approach's last step causes, or the page's load if it has no steps.
 * The session's page is gone afterwards.
 */
export async function probeReads(expedition: Expedition, session: Session, approach: Approach): Promise<void> {
  if (!expedition.isOn('error-shown-as-empty') && !expedition.isOn('stuck-loading')) return;
  const { site } = expedition.bounds;
  const { place } = approach;
  const [earlier, last] = [approach.steps.slice(0, -1), approach.steps.at(-1)];
  if (last?.action === 'open' || last?.action === 'intercept') return;

  const { usual, reads, requests } = await Bench.use(expedition, session, { place, steps: earlier }, async (bench) => {
    const page = await bench.restore();
    if (last) bench.wire.arm('policy');
    const events = await (last ? actPastObstacles(page, last) : page.events());
    const supplying = events.requests.filter((request) => maySupplyScreen(request, site));
    return { usual: await showingOf(page), reads: readsAmong(bench.wire.sent, supplying), requests: supplying };
  });
  if (reads.length > MOST_READS) {
    expedition.survey.gaps.add(`On {}, only the first ${MOST_READS} reads were tried with a failure.`, place.route);
  }
  for (const read of reads.slice(0, MOST_READS)) {
    const { endpoint } = read;
    const steps: Step[] = [...earlier, { action: 'intercept', endpoint, answer: 'fail' }, ...(last ? [last] : [])];
    const play = await playSteps(session, site, [{ action: 'open', route: place.route }, ...steps]);
    try {
      const faulted = await showingAfterFault(play);
      const verdict = faulted && failedRead(usual, faulted, endpointKey(endpoint));
      if (!verdict) continue;
      // As the same rules name a read that fails by itself.
      const key = defectKey(endpoint, place.route).replace(/^\w+ /, '');
      const clues = requestClues(read, requests, usual.url, site);
      await fileSighting(expedition, session, play.page, { ...verdict, key, viewport: 'desktop', steps, clues }, place);
    } finally {
      play.release();
    }
  }
}

export async function showingOf({ tab }: WatchedPage): Promise<Showing> {
  const { lines } = await look(tab);
  const [{ empty }, { indicator }] = [await inPage(tab, readWording), await inPage(tab, readScreen)];
  return { url: tab.url(), lines, empty, indicator };
}

/** What a page shows once it has given up on the intercepted read. Undefined if it never asked, or never gives up. */
export async function showingAfterFault({ page, interceptions, reactions }: Play): Promise<Showing | undefined> {
  const tries = () => interceptions.at(-1)?.seen() ?? 0;
  if (tries() === 0 || reactions.at(-1)?.dialogs.length) return undefined;
  const first = await showingOf(page);
  if (reactions.length === 0 && page.alertedOnLoad) return undefined;
  if (first.empty.length === 0 && !first.indicator) return first;
  if ((await page.aftermath('hurry', { awaitContent: false }))?.dialogs.length) return undefined;
  for (let round = 0, known = 1; tries() > known; round++) {
    if (round === RETRY.rounds) return undefined;
    known = tries();
    await sleep(RETRY.milliseconds);
  }
  const last = await showingOf(page);
  return { ...last, lines: [...last.lines, ...linesAdded(last.lines, first.lines)] };
}

/** One for each endpoint, in an order that does not depend on which was sent first. What keeps coming is a poll. */
function readsAmong(sent: readonly Sent[], supplying: readonly RequestEvent[]): Sent[] {
  const reads = sent.filter(
    ({ url, isWrite, isAside, isNavigation }) =>
      !isWrite && !isAside && !isNavigation && supplying.some((request) => request.url === url),
  );
  const once = reads.filter(
    (read) =>
      read.endpoint.method !== 'OPTIONS' &&
      reads.filter(({ url, body, endpoint }) => url === read.url && body === read.body && endpoint.method !== 'OPTIONS')
        .length < 3,
  );
  const byKey = new Map(once.map((read) => [endpointKey(read.endpoint), read]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, read]) => read);
}
