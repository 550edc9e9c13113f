import { folded } from '../base/log.js';
import { uploadArtifact } from '../github/artifact.js';
import type { Deliveries } from './deliveries.js';
import type { PublishInput } from './publication.js';

/** Puts the summary in the output folder and uploads the folder. Gives the artifact's address. */
export async function sendFiles(
  input: PublishInput,
  deliveries: Deliveries,
  summary: string,
): Promise<string | undefined> {
  const { target, settings, outFolder, files } = input;
  await deliveries.attempt('summary-file', () => input.writeSummary(summary));
  if (input.artifactUrl || !settings.uploadArtifact) return input.artifactUrl;
  const upload = () => uploadArtifact(target, settings.name, outFolder, files);
  return deliveries.attempt('artifact', () => folded(input.log, 'Uploading the artifact', upload));
}
