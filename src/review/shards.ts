import { isLead, ownsKey, shardsOf, sliced } from '../findings/shard.js';
import type { Shard } from '../findings/shard.js';
import { unitsAround } from './earlier-findings.js';
import type { Prior } from './earlier-findings.js';
import type { ReviewSession } from './session.js';
import type { Task } from './tasks.js';
import { inFileOrder } from './units/unit.js';

/** Marks what other shards review and check again. It stays known, as context and so that its ids are kept. */
export function divide(session: ReviewSession, tasks: readonly Task[], priors: readonly Prior[]): [Task[], Prior[]] {
  const { ownsTask, ownsPrior } = ownership(session, session.context.settings.shard);
  return [
    tasks.map((task) => (ownsTask(task) ? task : { ...task, isForeign: true })),
    priors.map((prior) => (ownsPrior(prior) ? prior : asForeign(session, prior))),
  ];
}

/** How many shards have something to ask the model. All of them read the same change and ledger, and so agree. */
export function shardsAtWork(session: ReviewSession, tasks: readonly Task[], priors: readonly Prior[]): number {
  const { briefing, context } = session;
  const pending = tasks.filter(({ state }) => state === 'not-reviewed');
  const due = priors.filter(({ fate }) => fate === 'due');
  const mayHaveCriteria = Boolean(briefing.text ?? briefing.failure);
  const working = shardsOf(context.settings.shard?.count ?? 1).filter((shard) => {
    const { ownsTask, ownsPrior } = ownership(session, shard);
    return (isLead(shard) && mayHaveCriteria) || pending.some(ownsTask) || due.some(ownsPrior);
  });
  return Math.max(1, working.length);
}

function ownership(session: ReviewSession, shard: Shard | undefined) {
  const own = new Set(sliced(shard, session.units.toSorted(inFileOrder)));
  return {
    ownsTask: ({ unit }: Task) => own.has(unit),
    ownsPrior: ({ entry, path, now }: Prior) => {
      const [unit] = unitsAround(session, path, now?.location);
      return unit && unit.path === path ? own.has(unit) : ownsKey(shard, entry.id);
    },
  };
}

/** Only its owner may find it gone. */
function asForeign({ context }: ReviewSession, prior: Prior): Prior {
  if (prior.fate === 'closed') return { ...prior, isForeign: true };
  const isInDoubt = prior.fate !== 'stands' || context.earlier.probeOf(prior.entry.id) !== undefined;
  return { ...prior, isForeign: true, fate: 'stands', isInDoubt };
}
