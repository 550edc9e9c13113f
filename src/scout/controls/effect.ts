import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../browser/actions.js';
import type { RequestEvent } from '../../browser/page-events.js';
import { inPage } from '../../browser/page-kit.js';
import type { Reaction } from '../../browser/reaction.js';
import type { ActOptions, WatchedPage } from '../../browser/watched-page.js';
import { resourceKey } from '../frontier/template.js';
import { actPastObstacles } from './play.js';
import { readEffects, watchEffects } from './probes/effects.js';

/** Long enough for a clock to tick again. */
const IDLE_MS = 1300;
/** More changes than this are not a clock's. */
const FEW_NODES = 6;

/** Does an action such that `hadEffect` can be asked afterwards. */
export async function actWatched(page: WatchedPage, action: Action, options: ActOptions): Promise<Reaction> {
  await inPage(page.tab, watchEffects);
  return actPastObstacles(page, action, options);
}

/** Whether anything at all followed from the last watched action, beyond what the page does by itself. */
export async function hadEffect(
  page: WatchedPage,
  urlBefore: string,
  reactions: readonly Reaction[],
): Promise<boolean> {
  const withoutBareHash = (url: string) => url.replace(/#!?$/, '');
  const isPlain = ({ url, navigation, errors, dialogs, downloads, popups, fileChoosers }: Reaction) =>
    withoutBareHash(url) !== withoutBareHash(urlBefore) ||
    navigation !== undefined ||
    errors.length + dialogs.length + downloads.length + popups + fileChoosers > 0;
  if (reactions.some(isPlain)) return true;
  const requests = reactions.flatMap((reaction) => reaction.requests).filter(({ type }) => type !== 'ping');
  const effects = await page.tab.evaluate(readEffects, false);
  if (!effects || effects.hasSigns || effects.changedNodes > FEW_NODES) return true;
  if (effects.changedNodes + requests.length === 0) return false;
  if (!effects.isRestless) return true;

  const earlier = (await page.events()).requests.length;
  await page.tab.evaluate(readEffects, true);
  await sleep(IDLE_MS);
  const nameOf = ({ method, url }: RequestEvent) => `${method} ${resourceKey(url)}`;
  const polls = new Set((await page.events()).requests.slice(earlier).map(nameOf));
  const rest = await page.tab.evaluate(readEffects, false);
  return rest?.changedNodes !== 0 || requests.some((request) => !polls.has(nameOf(request)));
}
