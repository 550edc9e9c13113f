import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '../base/setup-error.js';
import type { Target } from './target.js';

/** The comments link to the artifact and so wait for it, and the client would retry for minutes. */
const UPLOAD_SECONDS = 60;

/** The pattern of what `uploadArtifact` adds to a name that is taken. */
export const NAME_SUFFIX = '(?:-[23]|-[0-9a-f]{6})?';

/** Uploads these files of a folder as one artifact, and gives its address. */
export async function uploadArtifact(
  target: Target,
  name: string,
  folder: string,
  files: readonly string[],
): Promise<string> {
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(target.serverUrl).hostname)) {
    const fix = 'Set `upload-artifact: false` and upload the output folder with `actions/upload-artifact@v3`.';
    throw new Error(`GitHub Enterprise Server has no support for it. ${fix}`);
  }
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) {
    throw new Error(
      'the runner gave no artifact token. Use Outrider in a `uses:` step, or set `upload-artifact: false`.',
    );
  }
  const { DefaultArtifactClient } = await import('@actions/artifact');
  const client = new DefaultArtifactClient();
  const paths = files.map((file) => join(folder, file));

  // Names are unique in a workflow run, which a matrix, a second step or another attempt shares with this one.
  for (const suffix of ['', '-2', '-3', `-${randomBytes(3).toString('hex')}`]) {
    try {
      const { id } = await Promise.race([client.uploadArtifact(`${name}${suffix}`, paths, folder), tooSlow()]);
      return `${target.serverUrl}/${target.owner}/${target.repo}/actions/runs/${target.runId}/artifacts/${id}`;
    } catch (error) {
      if (!/\(409\)|already exists/.test(messageOf(error))) throw error;
    }
  }
  throw new Error(`the name \`${name}\` is taken in this workflow run. Give each job its own \`name\`.`);
}

async function tooSlow(): Promise<never> {
  await pause(UPLOAD_SECONDS * 1000, undefined, { ref: false });
  throw new Error(`it did not finish within ${UPLOAD_SECONDS} s.`);
}
