import { unzipSync } from 'fflate';
import { SetupError } from '../../base/setup-error.js';
import { explainFailure } from '../../github/failure.js';
import type { GitHub } from '../../github/github.js';
import type { StoredArtifact } from '../../github/runs.js';
import { latestShardArtifacts } from '../../github/shard-artifacts.js';
import { isOwnFile, MOST_FILE_BYTES } from '../output-folder.js';
import type { Workflow } from '../request.js';
import { openParcel } from './parcel.js';
import type { Parcel, Reject } from './parcel.js';

const MOST_ARTIFACT_MB = 512;

/** The shards of this workflow run. */
export async function parcelsInArtifacts({ github, target }: Workflow, name: string): Promise<(Parcel | Reject)[]> {
  const all = await github.artifactsOf(Number(target.runId)).catch((error: unknown) => {
    throw new SetupError(`The shards' artifacts could not be listed: ${explainFailure(error, 'actions: read')}`);
  });
  const parcels: (Parcel | Reject)[] = [];
  for (const artifact of latestShardArtifacts(all, name)) parcels.push(await download(github, artifact));
  return parcels;
}

async function download(github: GitHub, artifact: StoredArtifact): Promise<Parcel | Reject> {
  const origin = `the artifact "${artifact.name}"`;
  if (artifact.expired) return { origin, cause: 'it has expired' };
  try {
    const zip = await github.downloadArtifact(artifact, MOST_ARTIFACT_MB * 1024 * 1024);
    if (!zip) return { origin, cause: `it is larger than ${MOST_ARTIFACT_MB} MB` };
    return openParcel(origin, (file) => unzipFile(zip, file));
  } catch (error) {
    return {
      origin,
      cause: `it could not be downloaded: ${explainFailure(error, 'actions: read').replace(/\.$/, '')}`,
    };
  }
}

/** A zip is never unpacked to disk, so the names in it lead nowhere. */
function unzipFile(zip: Uint8Array, file: string): Uint8Array | undefined {
  if (!isOwnFile(file)) return undefined;
  let matches = 0;
  try {
    return unzipSync(zip, {
      filter: ({ name, originalSize }) => name === file && ++matches === 1 && originalSize <= MOST_FILE_BYTES,
    })[file];
  } catch {
    return undefined;
  }
}
