import type { ShardRecord } from '../findings/shard.js';
import type { StoredArtifact } from './runs.js';

/** It ends with what `uploadArtifact` adds to a name that is taken. */
const SHARD_PART = /^-shard-(\d+-of-\d+)(?:-attempt-(\d+))?(?:-[23]|-[0-9a-f]{6})?$/;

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
