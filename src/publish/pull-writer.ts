import type { InlineComment } from '../github/comments.js';
import { isBadAnchor } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget } from '../github/target.js';
import { inlineComment, replyBody, reviewBody } from '../report/inline-comment.js';
import { paragraphs } from '../report/markdown.js';
import { marker } from '../rounds/markers.js';
import type { PlannedComment } from '../rounds/round.js';
import { threadMarker } from '../rounds/threads.js';
import type { Reply, Thread, ThreadUpdate } from '../rounds/threads.js';
import { createOnce } from './create-once.js';
import { loadSummaries, loadThreads } from './history.js';

/** Sends a round to a pull request, as the job with this name. */
export function pullWriter(github: GitHub, pull: PullRequestTarget, name: string) {
  const threads = () => loadThreads(github, pull.number, name);
  const hasThread = async (id: string) => (await threads()).some(({ findingId }) => findingId === id);

  /** On its line, or failing that on its file. */
  async function commentAlone(id: string, comment: InlineComment): Promise<void> {
    try {
      await createOnce(
        () => github.createInlineComment(pull, comment),
        () => hasThread(id),
      );
    } catch (error) {
      if (!isBadAnchor(error) || comment.line === undefined) throw error;
      await commentAlone(id, { ...comment, line: undefined });
    }
  }

  async function reply(thread: Thread, kind: Reply): Promise<void> {
    const body = paragraphs(replyBody(kind, pull.headSha), marker(kind, name));
    await createOnce(
      () => github.reply(pull.number, thread.opening.id, body),
      async () => (await threads()).some(({ id, ownBodies }) => id === thread.id && ownBodies.at(-1) === body),
    );
  }

  return {
    threads,

    async postReview(planned: readonly PlannedComment[], artifactUrl: string | undefined): Promise<void> {
      const comments = planned.map(({ finding, entry, anchor }) => ({
        ...anchor,
        id: finding.id,
        body: paragraphs(inlineComment(finding, artifactUrl), threadMarker(name, pull.headSha, entry)),
      }));
      const [first] = comments;
      if (!first) return;
      try {
        await createOnce(
          () => github.createReview(pull, reviewBody(name, comments.length), comments),
          () => hasThread(first.id),
        );
      } catch (error) {
        if (!isBadAnchor(error)) throw error;
        // One bad anchor rejects the whole review, and GitHub does not say which.
        let refusal: unknown;
        for (const comment of comments) {
          await commentAlone(comment.id, comment).catch((failure: unknown) => {
            if (!isBadAnchor(failure)) throw failure;
            refusal = failure;
          });
        }
        if (refusal) throw refusal;
      }
    },

    async updateThread({ thread, change, reply: kind }: ThreadUpdate): Promise<void> {
      if (change === 'reopen') await github.reopenThread(thread.id);
      if (kind) await reply(thread, kind);
      if (change !== 'resolve') return;
      try {
        await github.resolveThread(thread.id);
      } catch {
        // Some tokens are told that they may resolve, and are then refused.
        if (!kind) await reply(thread, 'fixed');
      }
    },

    async putSummary(body: string): Promise<void> {
      const summaries = () => loadSummaries(github, pull.number, name);
      const [kept, ...extra] = await summaries();
      if (!kept) {
        await createOnce(
          () => github.createComment(pull.number, body),
          async () => (await summaries()).length > 0,
        );
      } else if (kept.body !== body || !kept.intact) await github.updateComment(kept.id, body);
      // One that cannot be removed now is tried again in the next round.
      for (const { id } of extra) await github.deleteComment(id).catch(() => undefined);
    },
  };
}
