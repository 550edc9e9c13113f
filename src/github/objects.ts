import { retrying } from './client.js';
import type { Client } from './client.js';

export interface TreeListing {
  entries: { path: string; mode: string; id: string; size: number }[];
  /** GitHub lists at most 100,000 entries. */
  truncated: boolean;
}

/** Reads of git's own objects, for when they cannot be fetched. */
export function objectReads({ octokit, repo }: Client) {
  return {
    /** The commit that `base` names, and the one at which `head` left it. */
    async forkPoint(base: string, head: string): Promise<{ tip: string; mergeBase: string }> {
      const { data } = await retrying(() =>
        octokit.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 }),
      );
      return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
    },

    /** The files, links and submodules of a commit. */
    async listTree(commit: string): Promise<TreeListing> {
      const { data } = await retrying(() => octokit.git.getTree({ ...repo, tree_sha: commit, recursive: '1' }));
      const leaves = data.tree.filter(({ type }) => type !== 'tree');
      const entries = leaves.map(({ path, mode, sha, size = 0 }) => ({ path, mode, id: sha, size }));
      return { entries, truncated: data.truncated };
    },

    async readBlob(id: string): Promise<Buffer> {
      const { data } = await retrying(() => octokit.git.getBlob({ ...repo, file_sha: id }));
      return Buffer.from(data.content, 'base64');
    },
  };
}
