import { ownsKey, sliced } from '../findings/shard.js';
import type { Desk } from './desk.js';
import { unitsAround } from './earlier-findings.js';
import type { Prior } from './earlier-findings.js';
import type { Task } from './tasks.js';

/** Marks what other shards review and check again. It stays known, as context and so that its ids are kept. */
export function divide(desk: Desk, tasks: readonly Task[], priors: readonly Prior[]): [Task[], Prior[]] {
  const { shard } = desk.context.settings;
  const inOrder = desk.units.toSorted((a, b) =>
    a.path === b.path ? a.startLine - b.startLine : a.path < b.path ? -1 : 1,
  );
  const own = new Set(sliced(shard, inOrder));
  const isOwn = ({ entry, path, now }: Prior) => {
    const [unit] = unitsAround(desk, path, now?.location);
    return unit && unit.path === path ? own.has(unit) : ownsKey(shard, entry.id);
  };
  return [
    tasks.map((task) => (own.has(task.unit) ? task : { ...task, isForeign: true })),
    priors.map((prior) => (isOwn(prior) ? prior : { ...prior, isForeign: true, fate: foreignFate(prior) })),
  ];
}

/** Only its owner may find it gone. */
function foreignFate({ fate }: Prior): Prior['fate'] {
  return fate === 'closed' ? fate : 'stands';
}
