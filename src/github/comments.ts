import { retrying } from './client.js';
import type { Client } from './client.js';
import type { PullRequestTarget } from './target.js';

export interface InlineComment {
  path: string;
  /** A line of the head. Without one, the comment is on the file as a whole. */
  line?: number;
  body: string;
}

/** Writes to a pull request. Those that create something are sent once: a failed one may still have been stored. */
export function commentWrites(client: Client) {
  const { octokit, repo } = client;
  const at = (pull: PullRequestTarget) => ({ ...repo, pull_number: pull.number, commit_id: pull.headSha });

  async function changeThread(mutation: string, id: string): Promise<void> {
    const query = `mutation ($id: ID!) { ${mutation}(input: { threadId: $id }) { thread { id } } }`;
    await retrying(() => client.graphql(query, { id }));
  }

  return {
    async createReview(pull: PullRequestTarget, body: string, inline: Required<InlineComment>[]): Promise<void> {
      const comments = inline.map(({ path, line, body }) => ({ path, line, body, side: 'RIGHT' }));
      await octokit.pulls.createReview({ ...at(pull), event: 'COMMENT', body, comments });
    },

    async createInlineComment(pull: PullRequestTarget, { path, line, body }: InlineComment): Promise<void> {
      const anchor = line === undefined ? { subject_type: 'file' as const } : { line, side: 'RIGHT' as const };
      await octokit.pulls.createReviewComment({ ...at(pull), path, body, ...anchor });
    },

    async reply(number: number, openingId: number, body: string): Promise<void> {
      await octokit.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: openingId, body });
    },

    resolveThread: (id: string) => changeThread('resolveReviewThread', id),

    reopenThread: (id: string) => changeThread('unresolveReviewThread', id),

    async createComment(number: number, body: string): Promise<void> {
      await octokit.issues.createComment({ ...repo, issue_number: number, body });
    },

    async updateComment(id: number, body: string): Promise<void> {
      await retrying(() => octokit.issues.updateComment({ ...repo, comment_id: id, body }));
    },

    async deleteComment(id: number): Promise<void> {
      await octokit.issues.deleteComment({ ...repo, comment_id: id });
    },
  };
}
