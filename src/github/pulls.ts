import { decodeText } from '../base/decode.js';
import { messageOf } from '../base/setup-error.js';
import { retrying } from './client.js';
import type { Client } from './client.js';
import { statusOf } from './failure.js';
import type { PullRequestTarget } from './target.js';

const PAGE_SIZE = 100;

export interface PullFile {
  path: string;
  /** Where a renamed or copied file came from. */
  oldPath?: string;
  status: string;
  /** The git object id of the file at the head. */
  blob: string | undefined;
  additions: number;
  /** Absent for binaries, pure renames and very large changes. */
  patch: string | undefined;
}

interface PullData {
  number: number;
  draft?: boolean;
  head: { sha: string; repo: { full_name: string } | null };
  base: { sha: string; ref: string; repo: { full_name: string } };
}

/** Reads of a repository's files and pull requests. */
export function pullReads({ octokit, repo }: Client) {
  return {
    /** Undefined only if there is no such file. */
    async readFile(path: string, ref: string): Promise<string | undefined> {
      try {
        const { data } = await retrying(() => octokit.repos.getContent({ ...repo, path, ref }));
        if (Array.isArray(data) || data.type !== 'file') throw new Error(`${path} is not a file.`);
        if (data.encoding !== 'base64') throw new Error(`${path} is too large to read through GitHub's API.`);
        return decodeText(Buffer.from(data.content, 'base64'));
      } catch (error) {
        if (statusOf(error) === 404 && !/no commit found/i.test(messageOf(error))) return undefined;
        throw error;
      }
    },

    async pullRequest(number: number): Promise<PullRequestTarget & { open: boolean }> {
      const { data } = await retrying(() => octokit.pulls.get({ ...repo, pull_number: number }));
      return { ...asTarget(data), open: data.state === 'open' };
    },

    /** The open pull request whose head this commit is, or was before a later push. */
    async pullRequestFor(sha: string): Promise<PullRequestTarget | undefined> {
      const { data } = await retrying(() =>
        octokit.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: sha, per_page: PAGE_SIZE }),
      );
      const open = data.filter(({ state }) => state === 'open');
      const pull = open.find(({ head }) => head.sha === sha) ?? open[0];
      return pull && { ...asTarget(pull), headSha: sha };
    },

    /** The first 3,000 changed files, which is all that GitHub lists. */
    async pullFiles(number: number): Promise<PullFile[]> {
      const files: PullFile[] = [];
      for (let page = 1; ; page++) {
        const { data, headers } = await retrying(() =>
          octokit.pulls.listFiles({ ...repo, pull_number: number, per_page: PAGE_SIZE, page }),
        );
        for (const { filename, previous_filename, status, sha, additions, patch } of data) {
          files.push({ path: filename, oldPath: previous_filename, status, blob: sha ?? undefined, additions, patch });
        }
        if (!headers.link?.includes('rel="next"')) return files;
      }
    },
  };
}

export function asTarget({ number, head, base, draft }: PullData): PullRequestTarget {
  const fork = head.repo?.full_name !== base.repo.full_name;
  return { number, headSha: head.sha, baseSha: base.sha, baseRef: base.ref, fork, draft: draft ?? false };
}
