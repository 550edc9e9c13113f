import { retrying } from './client.js';
import type { Client } from './client.js';
import type { PullRequestTarget } from './target.js';

export interface InlineComment {
  path: string;
  /** A line of the head. Without one, the comment is on the file as a whole. */
  line?: number;
  /** The first line of a range that ends at `line`. */
  startLine?: number;
  body: string;
}

/** Done in this order. */
export interface ThreadChange {
  id: string;
  reopen: boolean;
  reply: string | undefined;
  resolve: boolean;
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
    async createReview(pull: PullRequestTarget, body: string, inline: InlineComment[]): Promise<void> {
      const comments = inline.map((comment) => ({ path: comment.path, body: comment.body, ...linesOf(comment) }));
      await octokit.pulls.createReview({ ...at(pull), event: 'COMMENT', body, comments });
    },

    async createInlineComment(pull: PullRequestTarget, comment: InlineComment): Promise<void> {
      const { path, line, body } = comment;
      const anchor = line === undefined ? { subject_type: 'file' as const } : linesOf(comment);
      await octokit.pulls.createReviewComment({ ...at(pull), path, body, ...anchor });
    },

    async reply(number: number, openingId: number, body: string): Promise<void> {
      await octokit.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: openingId, body });
    },

    /** The lines of the head that an inline comment lies on. Undefined if it is outdated, or on a whole file. */
    async linesOfComment(id: number): Promise<{ path: string; from: number; to: number } | undefined> {
      const { data } = await retrying(() => octokit.pulls.getReviewComment({ ...repo, comment_id: id }));
      const { path, line, start_line: start, side, subject_type: subject } = data;
      return line && side === 'RIGHT' && subject !== 'file' ? { path, from: start ?? line, to: line } : undefined;
    },

    resolveThread: (id: string) => changeThread('resolveReviewThread', id),

    reopenThread: (id: string) => changeThread('unresolveReviewThread', id),

    /** Many threads in one request. If it fails, any part of it may have been done. */
    async changeThreads(changes: readonly ThreadChange[]): Promise<void> {
      const variables: Record<string, string> = {};
      const [declared, fields]: [string[], string[]] = [[], []];
      const variable = (type: string, value: string) => {
        const name = `v${declared.length}`;
        variables[name] = value;
        declared.push(`$${name}: ${type}!`);
        return `$${name}`;
      };
      const call = (mutation: string, input: string) =>
        fields.push(`m${fields.length}: ${mutation}(input: { ${input} }) { clientMutationId }`);
      for (const { id, reopen, reply, resolve } of changes) {
        const thread = variable('ID', id);
        if (reopen) call('unresolveReviewThread', `threadId: ${thread}`);
        if (reply !== undefined) {
          call(
            'addPullRequestReviewThreadReply',
            `pullRequestReviewThreadId: ${thread}, body: ${variable('String', reply)}`,
          );
        }
        if (resolve) call('resolveReviewThread', `threadId: ${thread}`);
      }
      await client.graphql(`mutation (${declared.join(', ')}) { ${fields.join(' ')} }`, variables);
    },

    async deleteInlineComment(id: number): Promise<void> {
      await octokit.pulls.deleteReviewComment({ ...repo, comment_id: id });
    },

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

function linesOf({ line, startLine }: InlineComment) {
  const side = 'RIGHT' as const;
  return { line, side, ...(startLine !== undefined && { start_line: startLine, start_side: side }) };
}
