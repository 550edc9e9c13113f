import { NAME_SUFFIX } from './artifact.js';
import { retrying } from './client.js';
import type { Client } from './client.js';
import type { UpstreamRun } from './event.js';
import { asTarget } from './pulls.js';
import type { PullRequestTarget } from './target.js';

const SUFFIX = new RegExp(`^${NAME_SUFFIX}$`);

export interface StoredArtifact {
  id: number;
  name: string;
  bytes: number;
  expired: boolean;
}

/** Reads of what another workflow run was for, and what it left behind. */
export function runReads({ octokit, repo }: Client) {
  /** Newest first, because a later step's or attempt's report takes the place of an earlier one. */
  async function artifactsOf(runId: number): Promise<StoredArtifact[]> {
    const all = await retrying(() =>
      octokit.paginate(octokit.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 }),
    );
    return all
      .sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? '') || b.id - a.id)
      .map(({ id, name, size_in_bytes: bytes, expired }) => ({ id, name, bytes, expired }));
  }

  return {
    artifactsOf,

    /** The open pull requests from a run's branch, with their present heads. A fork's run names none itself. */
    async pullRequestsFrom({ repository, branch }: UpstreamRun['head']): Promise<PullRequestTarget[]> {
      const [owner] = repository.split('/');
      if (!owner || !branch) return [];
      const filter = { ...repo, state: 'open', head: `${owner}:${branch}`, per_page: 100 } as const;
      const { data } = await retrying(() => octokit.pulls.list(filter));
      return data.filter(({ head }) => head.ref === branch && head.repo?.full_name === repository).map(asTarget);
    },

    async artifactsNamed(runId: number, name: string): Promise<StoredArtifact[]> {
      const all = await artifactsOf(runId);
      return all.filter((artifact) => artifact.name.startsWith(name) && SUFFIX.test(artifact.name.slice(name.length)));
    },

    /** The artifact's zip, or undefined as soon as it proves larger than `mostBytes`. */
    async downloadArtifact({ id, bytes }: StoredArtifact, mostBytes: number): Promise<Uint8Array | undefined> {
      if (bytes > mostBytes) return undefined;
      const request = { parseSuccessResponseBody: false };
      const { data } = await retrying(() =>
        octokit.actions.downloadArtifact({ ...repo, artifact_id: id, archive_format: 'zip', request }),
      );
      const chunks: Uint8Array[] = [];
      let received = 0;
      for await (const chunk of data as AsyncIterable<Uint8Array>) {
        received += chunk.length;
        if (received > mostBytes) return undefined;
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
  };
}
