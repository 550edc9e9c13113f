import { isBrokenPromise, isModelRule, isOpinion } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { Expedition } from '../expedition.js';
import { ownsRoute } from '../frontier/ownership.js';
import { inParallel } from '../proof/in-parallel.js';
import { REPLAY_GAPS } from '../proof/prove.js';
import { fateOf } from '../proof/recheck.js';
import { isReplayable } from '../proof/replay.js';
import type { Memory } from './memory.js';

/** Of the time that is left. */
const SHARE = 0.25;

/** Replays the claims of earlier runs. Those that still fail enter the book under their old ids; the fixed ones close. */
export async function replayKnown(expedition: Expedition, memory: Memory): Promise<void> {
  const { book, bounds, context, survey } = expedition;
  const { earlier, pull, clock, deadline } = context;
  const rechecked = (expedition.recheck ??= { standing: [], gone: [] });
  const remembered = new Map(memory.standing.map((finding) => [finding.id, finding]));
  const enter = (finding: Finding) => {
    const { evidence, message = finding.message } = remembered.get(finding.id) ?? {};
    const change = isBrokenPromise(finding) ? 'new' : 'unknown';
    book.enter({ evidence, ...finding, message, change });
  };

  // Those that the pull request knows were replayed before the crawl.
  for (const finding of rechecked.standing) if (isModelRule(finding.rule) && !finding.carried) enter(finding);
  for (const id of rechecked.gone) memory.forget(id);

  const isSameCommit = pull !== undefined && earlier.head === pull.headSha;
  const waiting = memory.standing.filter((finding) => !book.has(finding.id) && isReplayable(finding, bounds));
  const until = clock.now() + (deadline - clock.now()) * SHARE;
  const unreached = await inParallel(waiting, context, until, async (finding) => {
    const isInReach = !finding.role || context.settings.roles.some(({ name }) => name === finding.role);
    const fate = isInReach ? await fateOf(expedition, finding, isSameCommit) : 'unknown';
    if (typeof fate === 'object') return enter(fate);
    if (fate === 'unknown') return void survey.gaps.add(REPLAY_GAPS.unclear, finding.id);
    rechecked.gone.push(finding.id);
    memory.forget(finding.id);
  });
  for (const { id } of unreached) survey.gaps.add(REPLAY_GAPS.late, id);

  // Nothing can ever close what was never proved, so it lasts for its own commit only.
  const lapsed = earlier.entries.filter((entry) => isOpinion(entry) && entry.state === 'held' && !isSameCommit);
  rechecked.gone.push(...lapsed.filter(({ route = '/' }) => ownsRoute(expedition.shard, route)).map(({ id }) => id));
}
