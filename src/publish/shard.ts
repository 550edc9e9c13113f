import { uploadArtifact } from '../github/artifact.js';
import { shardArtifactName } from '../github/shard-artifacts.js';
import type { ShardRecord } from '../findings/shard.js';
import { runSummary } from '../report/summary.js';
import { Deliveries } from './deliveries.js';
import type { Published, PublishInput } from './publication.js';

/** A shard sends its artifact and nothing else. Whatever it said of a pull request would be about a part of it. */
export async function publishShard(input: PublishInput, shard: ShardRecord): Promise<Published> {
  const { target, settings, outFolder, files, report } = input;
  const deliveries = new Deliveries(input);
  const upload = () => uploadArtifact(target, shardArtifactName(settings.name, shard), outFolder, files);
  const artifactUrl = settings.uploadArtifact ? await deliveries.attempt('artifact', upload) : undefined;
  return {
    open: report.findings,
    newFindings: 0,
    summary: runSummary(report, artifactUrl),
    annotations: [],
    artifactUrl,
    problems: deliveries.problems(),
  };
}
