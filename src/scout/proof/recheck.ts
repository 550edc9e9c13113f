import type { Finding } from '../../findings/finding.js';
import { recall } from '../../rounds/ledger.js';
import type { Expedition } from '../expedition.js';
import { inParallel } from './in-parallel.js';
import { venueOf } from './prove.js';
import { isReplayable, replay } from './replay.js';

/** Of the time that is left. */
const SHARE = 0.2;

/** What became of a pull request's open findings. It counts only for those that the crawl does not see again. */
export interface Recheck {
  standing: Finding[];
  gone: string[];
}

/** Replays the open findings of earlier rounds, by the steps that their threads keep. */
export async function recheck(expedition: Expedition): Promise<void> {
  const { context, bounds, journal, isOn } = expedition;
  const { earlier, pull, clock, deadline } = context;
  if (!pull) return;
  const outcome: Recheck = (expedition.recheck = { standing: [], gone: [] });
  const open = earlier.entries.flatMap((entry) => {
    const isOurs = entry.source === 'scout' && entry.state === 'open' && isOn(entry.rule);
    const finding = { ...recall(entry), ...earlier.stepsOf(entry.id) };
    // A page that is missing is fixed by no longer naming it, which only the crawl can see.
    const needsCrawl = finding.expectation?.kind === 'page-loads' && finding.expectation.missing;
    return isOurs && !needsCrawl && isReplayable(finding, bounds) ? [{ entry, finding }] : [];
  });

  await inParallel(open, context, clock.now() + (deadline - clock.now()) * SHARE, async ({ entry, finding }) => {
    const first = await replay(finding, venueOf(expedition));
    const last = first.verdict === 'fails' ? first : await replay(finding, venueOf(expedition));
    journal.record('replay', { id: entry.id, ...last });
    if (last.verdict === 'fails') {
      const routes = finding.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
      outcome.standing.push({ ...finding, routes, proof: 'reproduced' });
    } else if (first.verdict === 'holds' && last.verdict === 'holds') {
      // The steps lead to one page only, and say nothing of the others that had it.
      if ((entry.places?.length ?? 0) <= 1) outcome.gone.push(entry.id);
    } else if (earlier.head === pull.headSha) {
      outcome.standing.push({ ...recall(entry), carried: true });
    }
  });
}
