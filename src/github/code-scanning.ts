import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { retrying } from './client.js';
import type { Client } from './client.js';
import { statusOf } from './failure.js';

/** A little over a minute in all. */
const POLL_PAUSES_MS = [200, 400, 800, 1600, 3000, 5000, 10_000, 15_000, 30_000];

/** A ref and the commit of it that was analysed. */
export interface Revision {
  ref: string;
  sha: string;
}

export function codeScanning({ octokit, repo }: Client) {
  async function statusOfUpload(id: string) {
    try {
      return (await retrying(() => octokit.codeScanning.getSarif({ ...repo, sarif_id: id }))).data;
    } catch (error) {
      // An upload is unknown until it has been queued.
      if (statusOf(error) === 404) return undefined;
      throw error;
    }
  }

  return {
    /** Waits for GitHub to process the upload, and throws if it is rejected. */
    async uploadSarif(log: object, { ref, sha }: Revision): Promise<'processed' | 'pending'> {
      const sarif = gzipSync(JSON.stringify(log)).toString('base64');
      // A second copy of an upload replaces the first, so it can be repeated.
      const { data } = await retrying(() => octokit.codeScanning.uploadSarif({ ...repo, ref, commit_sha: sha, sarif }));
      if (data.id === undefined) return 'pending';
      for (const wait of POLL_PAUSES_MS) {
        await pause(wait);
        const status = await statusOfUpload(data.id);
        if (status?.processing_status === 'complete') return 'processed';
        if (status?.processing_status === 'failed') {
          throw new Error(`GitHub rejected the SARIF: ${status.errors?.join('; ') ?? 'no reason given'}`);
        }
      }
      return 'pending';
    },

    async hasOpenAlerts(ref: string, tool: string): Promise<boolean> {
      const filter = { ...repo, ref, tool_name: tool, state: 'open', per_page: 1 } as const;
      try {
        return (await retrying(() => octokit.codeScanning.listAlertsForRepo(filter))).data.length > 0;
      } catch (error) {
        // The answer when there has never been an analysis.
        if (statusOf(error) === 404) return false;
        throw error;
      }
    },
  };
}
