import type { ShardRecord } from '../findings/shard.js';
import { NAME_SUFFIX } from './artifact.js';
import type { StoredArtifact } from './runs.js';

const SHARD_PART = new RegExp(String.raw`^-shard-(\d+-of-\d+)(?:-attempt-(\d+))?${NAME_SUFFIX}$`);

/** The attempts of a workflow run share one list of artifacts. */
export function shardArtifactName(name: string, { index, count, attempt }: ShardRecord): string {
  return `${name}-shard-${index}-of-${count}${attempt > 1 ? `-attempt-${attempt}` : ''}`;
}

/** For each shard, what its last attempt left. After "re-run failed jobs" those are not all of one attempt. */
export function latestShardArtifacts(artifacts: readonly StoredArtifact[], name: string): StoredArtifact[] {
  const shards = artifacts.flatMap((artifact) => {
    const [, shard, attempt = '1'] = SHARD_PART.exec(artifact.name.slice(name.length)) ?? [];
    return shard && artifact.name.startsWith(name) ? { artifact, shard, attempt: Number(attempt) } : [];
  });
  return shards
    .filter(({ shard, attempt }) => !shards.some((other) => other.shard === shard && other.attempt > attempt))
    .map(({ artifact }) => artifact);
}
