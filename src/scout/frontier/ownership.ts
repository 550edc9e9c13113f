import { ownsKey } from '../../findings/shard.js';
import type { Shard } from '../../findings/shard.js';
import { templateOf } from './template.js';

/** By template, so that the samples of one kind of page stay together, even if each job's app makes its own record ids. */
export function ownsRoute(shard: Shard | undefined, route: string): boolean {
  return ownsKey(shard, templateOf(route));
}
