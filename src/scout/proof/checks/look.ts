import { readScreen } from '../../../browser/activity.js';
import { inPage } from '../../../browser/page-kit.js';
import type { PageEvidence } from '../../gather/evidence.js';
import { gather } from '../../gather/gather.js';
import { stallOf } from '../../rules/stall.js';
import type { Played, Trial, Verdict } from '../checker.js';

const seen = new WeakMap<Played, Promise<PageEvidence>>();

/** What the page shows once the steps are done. It is read once for all the claims that share the play. */
export function evidenceOf(played: Played, { site }: Trial): Promise<PageEvidence> {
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
