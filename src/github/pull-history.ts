import { retrying } from './client.js';
import type { Client } from './client.js';

export interface PastRemark {
  login: string;
  association: string;
  body: string;
  time: string;
}

export type PullHistory = Awaited<ReturnType<typeof pullHistory>>;

/** How a pull request came to be: its commits (GitHub lists 250 at most), and what people, not bots, wrote. */
export async function pullHistory({ octokit, repo }: Client, number: number) {
  const [ofPull, page] = [{ ...repo, pull_number: number }, { per_page: 100 }];
  const { data: pull } = await retrying(() => octokit.pulls.get(ofPull));
  const commits = await retrying(() => octokit.paginate(octokit.pulls.listCommits, { ...ofPull, ...page }));
  const inline = await retrying(() => octokit.paginate(octokit.pulls.listReviewComments, { ...ofPull, ...page }));
  const comments = await retrying(() =>
    octokit.paginate(octokit.issues.listComments, { ...repo, issue_number: number, ...page }),
  );
  const isPersons = ({ user, body }: { user: { type: string } | null; body?: string }) =>
    user?.type !== 'Bot' && Boolean(body?.trim());
  return {
    title: pull.title,
    body: pull.body ?? '',
    author: pull.user?.login,
    head: pull.head.sha,
    commits: commits.map(({ sha, parents, commit }) => ({
      sha,
      parents: parents.map((parent) => parent.sha),
      message: commit.message.split('\n')[0] || 'Change files',
      // A rebase sets the committer's date anew.
      time: commit.author?.date ?? '',
    })),
    comments: comments.filter(isPersons).map(({ user, author_association, body, created_at }): PastRemark => ({
      login: user?.login ?? '',
      association: author_association ?? '',
      body: body ?? '',
      time: created_at,
    })),
    /** The comments that open a thread on a line of the new code. */
    inline: inline
      .filter((one) => isPersons(one) && !one.in_reply_to_id && one.side !== 'LEFT' && one.original_line)
      .map((one) => ({ body: one.body, path: one.path, line: one.original_line, commit: one.original_commit_id })),
    async mergeBaseOf(commit: string): Promise<string> {
      const range = { ...repo, basehead: `${pull.base.sha}...${commit}`, per_page: 1 };
      return (await retrying(() => octokit.repos.compareCommitsWithBasehead(range))).data.merge_base_commit.sha;
    },
  };
}
