import { z } from 'zod';
import { shortHash } from '../base/hash.js';
import { usageSchema } from './usage.js';

/** As many jobs as a workflow's matrix may have. */
export const MOST_SHARDS = 256;

/** Why a shard did not examine a route or a unit. */
export const LEFT_TO_ANOTHER = 'another shard has it';

const number = z.int().min(1).max(MOST_SHARDS);

/** One job's share of a run: the `index`th of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Hashes of what the whole run was to do. Only shards that agree on them have divided the same work. */
const planSchema = z.object({ commands: z.string(), lanes: z.string(), personas: z.string() });
export type PlanRecord = z.infer<typeof planSchema>;

export const shardRecordSchema = z
  .object({
    index: number,
    count: number,
    /** Of the workflow run. A later one takes the place of an earlier one. */
    attempt: z.int().positive().default(1),
    /** It ran without the pull request's earlier rounds, which could not be read. */
    blind: z.literal(true).optional(),
    plan: planSchema.optional(),
    /** Why the whole run has no work. It completes "Nothing to do: ". */
    needless: z.string().optional(),
  })
  .refine(({ index, count }) => index <= count, { error: 'its index is above its count' });
export type ShardRecord = z.infer<typeof shardRecordSchema>;

/** What a merge made of one shard. `run` and `usage` are absent if no report of it was taken. */
export const mergedShardSchema = z.object({
  index: number,
  state: z.enum(['complete', 'partial', 'failed', 'duplicate', 'missing']),
  run: z.string().optional(),
  seconds: z.number().optional(),
  usage: usageSchema.optional(),
});
export type MergedShard = z.infer<typeof mergedShardSchema>;

export function shardName({ index, count }: Shard): string {
  return `${index}/${count}`;
}

export function shardsOf(count: number): Shard[] {
  return Array.from({ length: count }, (_, place) => ({ index: place + 1, count }));
}

/** What must be done once is done by the first shard. A run that is no shard does everything. */
export function isLead(shard: Shard | undefined): boolean {
  return (shard?.index ?? 1) === 1;
}

/** For things that are met one by one: the answer depends on the key alone. */
export function ownsKey(shard: Shard | undefined, key: string): boolean {
  return !shard || Number.parseInt(shortHash('shard', key), 16) % shard.count === shard.index - 1;
}

/** For a list that every shard has: it is dealt like cards, so the shares differ by one at most. */
export function dealt<T>(shard: Shard | undefined, items: readonly T[]): T[] {
  return items.filter((_, place) => !shard || place % shard.count === shard.index - 1);
}

/** The same, but neighbours stay together. */
export function sliced<T>(shard: Shard | undefined, items: readonly T[]): T[] {
  return items.filter((_, place) => !shard || Math.floor((place * shard.count) / items.length) === shard.index - 1);
}
