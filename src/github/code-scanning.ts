import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { retrying } from './client.js';
import type { Client } from './client.js';
import { statusOf } from './failure.js';

/** A little over a minute in all. */
const POLL_PAUSES_MS = [200, 400, 800, 1600, 3000, 5000, 10_000, 15_000, 30_000];
const PAGE = 100;

/** A ref and the commit of it that was analysed. */
export interface Revision {
  ref: string;
  sha: string;
}

export interface OpenAlert {
  category: string;
  rule: string;
  level: string;
  message: string;
  path: string;
  line: number;
  endLine: number | undefined;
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

    async openAlerts(ref: string, tool: string): Promise<OpenAlert[]> {
      const filter = { ...repo, ref, tool_name: tool, state: 'open', per_page: PAGE } as const;
      const alerts: OpenAlert[] = [];
      try {
        for (let page = 1; alerts.length === (page - 1) * PAGE; page++) {
          const { data } = await retrying(() => octokit.codeScanning.listAlertsForRepo({ ...filter, page }));
          for (const { rule, most_recent_instance: latest } of data) {
            const { path = '', start_line: line = 1, end_line: endLine } = latest.location ?? {};
            const [category, message] = [latest.category ?? '', latest.message?.text ?? ''];
            alerts.push({ category, rule: rule.id ?? '', level: rule.severity ?? '', message, path, line, endLine });
          }
        }
        return alerts;
      } catch (error) {
        // The answer when there has never been an analysis.
        if (statusOf(error) === 404) return [];
        throw error;
      }
    },
  };
}
