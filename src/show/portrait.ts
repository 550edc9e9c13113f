import type { Secrets } from '../base/secrets.js';
import type { WatchedPage } from '../browser/watched-page.js';
import type { Found } from '../findings/shown.js';
import { dismissObstacles } from '../scout/controls/obstacles.js';
import { markedScreenshot } from '../scout/inspect/mark.js';
import { withSecretsMasked } from '../scout/sign-in/masking.js';
import { candidatesIn } from './candidates.js';
import type { Candidate } from './candidates.js';
import { capture } from './capture.js';
import type { Capture } from './capture.js';

/** An element of the head as it was pictured, and all that is needed to find it on the base. */
export interface Portrait extends Pick<Found, 'by' | 'route' | 'steps' | 'viewport'> {
  element: Candidate;
  /** The page's other elements of its kind. */
  peers: Candidate[];
  capture: Capture;
  /** The screen, with the element outlined. */
  context: Uint8Array | undefined;
  /** Why the steps must not be played again, if so. */
  unrepeatable?: string | undefined;
  /** A write was held on the way, so the page may show that and not the app. */
  isAfterHeldWrite?: boolean;
}

/** A banner that lies over the page is closed first, unless it holds the element. */
export async function uncoveredCapture(
  page: WatchedPage,
  { selector, label }: Candidate,
  secrets: Secrets,
): Promise<Capture> {
  await dismissObstacles(page, selector === undefined ? undefined : { action: 'hover', selector, label });
  return capture(page.tab, selector, secrets);
}

export async function portray(
  page: WatchedPage,
  element: Candidate,
  way: Pick<Portrait, 'by' | 'route' | 'steps' | 'viewport'>,
  caption: string,
  secrets: Secrets,
): Promise<Portrait> {
  const { tab } = page;
  const { selector, kind } = element;
  const alike = (await candidatesIn(tab, { stems: [], kinds: [kind] })) ?? [];
  const peers = alike.filter((other) => other.selector !== selector);
  const taken = await uncoveredCapture(page, element, secrets);
  const mark = { selector, viewport: way.viewport, caption: secrets.redact(caption) };
  const context = selector ? await withSecretsMasked(tab, secrets, () => markedScreenshot(tab, mark)) : undefined;
  return { ...way, element, peers, capture: taken, context };
}
