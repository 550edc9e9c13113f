import type { RequestEvent } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Session } from '../../browser/session.js';
import type { Tab } from '../../browser/tab.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import { resourceKey } from '../frontier/template.js';
import { readContent } from './content.js';
import type { PageEvidence, SecondLoad } from './evidence.js';
import { readFailedImages, wakeImages } from './images.js';
import { readWording } from './wording.js';

const LAZY_IMAGES_MS = 5000;
const MOST_FRAMES = 10;

/** Reads a page that has settled. Rejects if it crashes or navigates meanwhile. */
export async function gather(
  page: WatchedPage,
  route: string,
  arrival: PageEvidence['arrival'],
): Promise<PageEvidence> {
  const { tab } = page;
  if ((await inDocuments(tab, wakeImages)).includes(true)) await page.calm(LAZY_IMAGES_MS);
  const contents = await inDocuments(tab, readContent);
  const wording = await inPage(tab, readWording);
  const events = await page.events();
  const failedUrls = events.requests
    .filter(({ type, status = 0, failure }) => type === 'image' && (status >= 400 || failure !== undefined))
    .map(({ url }) => url);
  const images = await inDocuments(tab, readFailedImages, failedUrls);
  return {
    ...events,
    route,
    url: tab.url(),
    arrival,
    links: contents.flatMap(({ links }) => links),
    leadsOn: contents.some(({ leadsOn }) => leadsOn),
    images: images.flat(),
    wording,
  };
}

/** Loads a page again with these requests left unanswered, to learn what happens whatever their answer is. */
export async function loadSecondTime(
  session: Session,
  url: string,
  requests: readonly RequestEvent[],
): Promise<SecondLoad | undefined> {
  const nameOf = (method: string, address: string) => `${method} ${new URL(address).origin}${resourceKey(address)}`;
  const names = new Set(requests.map((request) => nameOf(request.method, request.url)));
  const page = await session.freshPage();
  const waiting: (() => void)[] = [];
  const stopStalling = session.guard.intercept(({ method, url: { href }, headers }) => {
    const isDocument = headers['upgrade-insecure-requests'] !== undefined;
    if (isDocument || !names.has(nameOf(method, href))) return undefined;
    return new Promise((resolve) => waiting.push(() => resolve({ action: 'fail' })));
  });
  try {
    const ignores = (request: RequestEvent) => names.has(nameOf(request.method, request.url));
    if ((await page.load(url, { awaitContent: false, ignores })).kind !== 'page') return undefined;
    const { text, empty } = await inPage(page.tab, readWording);
    return { errors: (await page.events()).errors, text, empty: empty.map((saying) => saying.text) };
  } finally {
    stopStalling();
    for (const release of waiting) release();
  }
}

/** A frame may be gone by the time it is asked, but the tab's own document must answer. */
async function inDocuments<Result, Arg>(
  tab: Tab,
  run: (kit: Kit, arg: Arg) => Result | Promise<Result>,
  arg?: Arg,
): Promise<Result[]> {
  const own = await inPage(tab, run, arg);
  const frames = tab.frames().slice(0, MOST_FRAMES);
  const framed = await Promise.allSettled(frames.map((frame) => inPage(frame, run, arg, LAZY_IMAGES_MS)));
  return [own, ...framed.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))];
}
