import { isModelRule } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { recall } from '../../rounds/ledger.js';
import { placeOfClaim } from '../claims/place.js';
import type { Expedition } from '../expedition.js';
import { ownsRoute } from '../frontier/ownership.js';
import { inParallel } from './in-parallel.js';
import { Notes } from './notes.js';
import { saveTest, venueOf } from './prove.js';
import { isReplayable, replayElsewhere } from './replay.js';
import type { Replay } from './replay.js';

/** Of the time that is left. */
const SHARE = 0.2;

/** What became of a pull request's open findings. It counts only for those that the crawl does not see again. */
export interface Recheck {
  standing: Finding[];
  gone: string[];
}

/** Replays the open findings of earlier rounds, by the steps that their threads or the ledger keep. */
export async function recheck(expedition: Expedition, source: 'scout' | 'playtest' = 'scout'): Promise<void> {
  const { context, bounds, isOn } = expedition;
  const { earlier, pull, clock, deadline } = context;
  if (!pull) return;
  const outcome: Recheck = (expedition.recheck = { standing: [], gone: [] });
  const open = earlier.entries.flatMap((entry) => {
    const isDue = entry.state === 'open' || (entry.state === 'held' && entry.replay !== undefined);
    const isOurs = entry.source === source && isDue && isOn(entry.rule);
    const finding = { ...recall(entry), ...earlier.stepsOf(entry.id) };
    // A page that is missing is fixed by no longer naming it, which only the crawl can see.
    const needsCrawl = finding.expectation?.kind === 'page-loads' && finding.expectation.missing;
    const [opening] = finding.steps;
    const isInShare = ownsRoute(expedition.shard, opening?.action === 'open' ? opening.route : '/');
    return isOurs && isInShare && !needsCrawl && isReplayable(finding, bounds) ? [{ entry, finding }] : [];
  });

  const isSameCommit = earlier.head === pull.headSha;
  const until = clock.now() + (deadline - clock.now()) * SHARE;
  const unreached = await inParallel(open, context, until, async ({ entry, finding }) => {
    const fate = await fateOf(expedition, finding, isSameCommit);
    if (typeof fate === 'object') {
      outcome.standing.push(fate);
    } else if (fate === 'gone') {
      // The steps lead to one page only, and leave the others that had it to the crawl, where there is one.
      if ((entry.places?.length ?? 0) <= 1 || isModelRule(entry.rule) || source === 'playtest')
        outcome.gone.push(entry.id);
    } else if (isSameCommit) {
      outcome.standing.push({ ...recall(entry), carried: true });
    }
  });
  if (isSameCommit)
    outcome.standing.push(...unreached.map(({ entry }): Finding => ({ ...recall(entry), carried: true })));
}

/** An earlier finding as it shows today, or what two replays that did not show it say. */
export async function fateOf(
  expedition: Expedition,
  finding: Finding,
  isSameCommit: boolean,
): Promise<Finding | 'gone' | 'unknown'> {
  // No crawl closes a model's finding, so the going of its page has to, unless the job has several apps.
  const isOnlyApp = expedition.context.earlier.entries.every(({ scope }) => scope === undefined);
  const removable = finding.rule === 'model/wrong-behaviour' && isOnlyApp ? ['control', 'page'] : ['control'];
  // On the same commit a control is missing because of the data, and not because someone took it out.
  const isAbsent = ({ verdict, missing }: Replay) =>
    verdict === 'holds' || (removable.some((what) => what === missing) && !isSameCommit);
  const first = await replayOpen(expedition, finding);
  const last = first.shown ? first : await replayOpen(expedition, finding);
  return last.shown ?? (isAbsent(first.result) && isAbsent(last.result) ? 'gone' : 'unknown');
}

/** `shown` is the finding with its screenshot and test, if it is still there. The crawl may not come upon it again. */
async function replayOpen(expedition: Expedition, finding: Finding): Promise<{ result: Replay; shown?: Finding }> {
  const { context, exhibits, journal } = expedition;
  const notes = new Notes();
  let screenshot: string | undefined;
  let place: Partial<Finding> = {};
  const { result, played } = await replayElsewhere(finding, venueOf(expedition), {
    notes,
    async onFailing(tab, { steps, expectation }, session) {
      const named = [...steps, expectation].map((part) => (part && 'selector' in part ? part.selector : undefined));
      if (isModelRule(finding.rule)) place = await placeOfClaim(expedition, { tab, session }, { steps, expectation });
      screenshot = await exhibits.shoot(finding, tab, 'selector' in place ? place.selector : named.findLast(Boolean));
    },
  });
  journal.record('replay', { id: finding.id, ...result });
  if (result.verdict !== 'fails') return { result };
  const routes = played.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
  const test = await saveTest(context, played, notes);
  return { result, shown: { ...played, routes, ...place, proof: 'reproduced', screenshot, test } };
}
