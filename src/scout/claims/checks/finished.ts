import type { Played, Trial, Verdict } from '../../proof/checker.js';
import { evidenceOf } from '../../proof/checks/look.js';
import { stallOf } from '../../rules/stall.js';

/** A verdict that rests on something not being there counts only on a page that got to its end. */
export async function ifFinished(verdict: Verdict, played: Played, trial: Trial): Promise<Verdict> {
  const { navigation, blank } = played.reactions.at(-1) ?? {};
  if (blank || (navigation && !['page', 'file'].includes(navigation.kind))) return 'unknown';
  return stallOf(await evidenceOf(played, trial), trial.site) ? 'unknown' : verdict;
}
