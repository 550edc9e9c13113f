import { readScreen } from '../../../browser/activity.js';
import { inPage } from '../../../browser/page-kit.js';
import type { Play } from '../../controls/play.js';
import type { PageEvidence } from '../../gather/evidence.js';
import { gather } from '../../gather/gather.js';
import { stallOf } from '../../rules/stall.js';
import type { Trial, Verdict } from '../checker.js';

const seen = new WeakMap<Play, Promise<PageEvidence>>();

/** What the page shows once the steps are done. It is read once for all the claims that share the play. */
export function evidenceOf(played: Play, { site }: Trial): Promise<PageEvidence> {
  const read = async () => {
    const { page, arrival, reactions } = played;
    if (arrival.kind !== 'page') throw new Error('there is no page to look at');
    const screen = reactions.length > 0 ? { indicator: undefined, ...(await inPage(page.tab, readScreen)) } : {};
    return gather(page, site.routeOf(page.tab.url()) ?? '', { ...arrival, ...screen });
  };
  const evidence = seen.get(played) ?? read();
  seen.set(played, evidence);
  return evidence;
}

/** A page that stopped short may never have got to the defect, so not seeing it there proves nothing. */
export function verdictOn(page: PageEvidence, { site }: Trial, shows: boolean): Verdict {
  if (shows) return 'fails';
  return stallOf(page, site) ? 'unknown' : 'holds';
}

/** A verdict that rests on something not being there counts only on a page that got to its end. */
export async function ifFinished(verdict: Verdict, played: Play, trial: Trial): Promise<Verdict> {
  const { navigation, blank } = played.reactions.at(-1) ?? {};
  if (blank || (navigation && !['page', 'file'].includes(navigation.kind))) return 'unknown';
  return stallOf(await evidenceOf(played, trial), trial.site) ? 'unknown' : verdict;
}
