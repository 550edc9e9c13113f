import { messageOf, SetupError } from '../base/setup-error.js';
import { quote } from '../base/text.js';
import { arrive } from '../scout/arrive.js';
import { BrowserLost } from '../scout/browser-keeper.js';
import type { Expedition } from '../scout/expedition.js';
import { namesFile } from '../scout/frontier/bounds.js';
import { AROUND_SIGN_IN } from '../scout/sign-in/addresses.js';
import { destinationOf } from '../scout/rules/destination.js';
import { matchesIn } from './fit.js';
import type { Match } from './fit.js';
import type { Wish } from './wish.js';

export interface Look {
  route: string;
  matches: Match[];
  links: string[];
  /** Why the page that was asked for did not show. */
  trouble?: string | undefined;
}

/** Loads one page and searches it. With `sharesState`, later pages start with the cookies that it sets. */
export async function lookAt(
  expedition: Expedition,
  wish: Wish,
  asked: string,
  { sharesState = false } = {},
): Promise<Look> {
  const { crew, bounds, context } = expedition;
  const nothing = (why: string): Look => ({ route: asked, matches: [], links: [], trouble: `${quote(asked)} ${why}.` });
  if (bounds.barrierTo(asked)) return nothing('is in `exclude`');
  try {
    return await crew.run(bounds, async (session) => {
      const { page, arrival, evidence } = await arrive(expedition, session, asked);
      if (arrival.kind === 'left') return nothing(`leads out of the app, to ${quote(arrival.to)}`);
      if (!evidence) {
        const destination = destinationOf(arrival, context.settings.pageTimeout);
        return nothing(destination.state === 'fine' ? 'is not a page' : `did not open: ${destination.why}`);
      }
      if (sharesState) await crew.shareStateOf(session);
      const { route, wording } = evidence;
      if (wording.wall === 'challenge') return nothing('shows a bot challenge');
      if (wish.viewport !== 'desktop') await page.tab.resize(wish.viewport);
      const links = evidence.links.flatMap((link) => {
        const to = bounds.site.routeOf(link.url);
        return to === undefined || namesFile(to) || bounds.barrierTo(to, link) ? [] : to;
      });
      const isLocked = wording.wall === 'sign-in' && !AROUND_SIGN_IN.test(asked);
      const { trouble } = nothing('needs signing in: set `username` and `password`, or `storage-state`');
      // The sign-in form is not the page that was asked for, though it may hold the element.
      const isWrongPage = isLocked && wish.selector === undefined && wish.readings.length === 0;
      const matches = isWrongPage ? [] : await matchesIn(page.tab, wish);
      return { route, matches, links, trouble: isLocked ? trouble : undefined };
    });
  } catch (error) {
    if (error instanceof SetupError || error instanceof BrowserLost) throw error;
    context.log.debug(`${asked}: ${messageOf(error)}`);
    return nothing('kept changing or stopped responding while it was read');
  }
}
