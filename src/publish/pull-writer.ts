import type { InlineComment } from '../github/comments.js';
import type { OwnComment } from '../github/conversation.js';
import { isBadAnchor } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget } from '../github/target.js';
import { inlineComment, reviewBody } from '../report/inline-comment.js';
import { paragraphs } from '../report/markdown.js';
import type { PlannedComment } from '../rounds/outbox.js';
import type { Ledger } from '../rounds/ledger.js';
import { duplicatesIn, threadMarker, twinsIn } from '../rounds/threads.js';
import type { Thread, ThreadUpdate } from '../rounds/threads.js';
import { createOnce } from './create-once.js';
import { loadSummaries, loadThreads } from './history.js';
import { updateThreads } from './thread-writer.js';

/** Each costs a request. The rest go in the next round. */
const MOST_DELETIONS = 5;

export type PullWriter = ReturnType<typeof pullWriter>;

/** Sends a round to a pull request, as the job with this name. */
export function pullWriter(github: GitHub, pull: PullRequestTarget, name: string) {
  const threads = () => loadThreads(github, pull.number, name);
  const hasThread = async (id: string) => (await threads()).some(({ findingId }) => findingId === id);

  /** In the first of these places that GitHub accepts. */
  async function commentAlone(id: string, [comment, ...fallbacks]: InlineComment[]): Promise<void> {
    if (!comment) return;
    try {
      await createOnce(
        () => github.createInlineComment(pull, comment),
        () => hasThread(id),
      );
    } catch (error) {
      if (!isBadAnchor(error) || fallbacks.length === 0) throw error;
      await commentAlone(id, fallbacks);
    }
  }

  /** On its range with the suggestion, on its line, and on its file. */
  function placings({ finding, entry, anchor, range }: PlannedComment, artifactUrl: string | undefined) {
    const [plain = '', suggesting = ''] = [false, true].map((suggest) =>
      paragraphs(
        inlineComment(finding, { artifactUrl, suggest, missed: entry.late }),
        threadMarker(name, pull.headSha, entry, finding),
      ),
    );
    const onRange: InlineComment[] = range && suggesting !== plain ? [{ ...range, body: suggesting }] : [];
    return [...onRange, { ...anchor, body: plain }, { path: anchor.path, body: plain }];
  }

  return {
    threads,

    async postReview(planned: readonly PlannedComment[], artifactUrl: string | undefined): Promise<void> {
      const comments = planned.map((comment) => ({ id: comment.entry.id, tries: placings(comment, artifactUrl) }));
      const [first] = comments;
      if (!first) return;
      const preferred = comments.flatMap(({ tries }) => tries.slice(0, 1));
      try {
        await createOnce(
          () => github.createReview(pull, reviewBody(name, comments.length), preferred),
          () => hasThread(first.id),
        );
      } catch (error) {
        if (!isBadAnchor(error)) throw error;
        // One bad anchor rejects the whole review, and GitHub does not say which.
        let refusal: unknown;
        for (const { id, tries } of comments) {
          await commentAlone(id, tries).catch((failure: unknown) => {
            if (!isBadAnchor(failure)) throw failure;
            refusal = failure;
          });
        }
        if (refusal) throw refusal;
      }
    },

    updateThreads: (updates: readonly ThreadUpdate[], onDone: (update: ThreadUpdate) => void) =>
      updateThreads({ github, pull, name }, updates, onDone),

    /** Gives the threads that are left. */
    async removeDuplicates(all: readonly Thread[], { entries }: Ledger): Promise<Thread[]> {
      const left = new Set(all);
      const twins = twinsIn(all).filter(({ findingId }) => !entries.some(({ id }) => id === findingId));
      for (const thread of [...new Set([...duplicatesIn(all), ...twins])]
        .filter(({ ownBodies }) => ownBodies.length === 1)
        .slice(0, MOST_DELETIONS)) {
        await github.deleteInlineComment(thread.opening.id).then(
          () => left.delete(thread),
          () => undefined,
        );
      }
      return [...left];
    },

    /** `compose` sees the summaries as they are at the last moment, and gives nothing to leave them so. */
    async putSummary(compose: (current: readonly OwnComment[]) => string | undefined): Promise<void> {
      const summaries = () => loadSummaries(github, pull.number, name);
      const current = await summaries();
      const body = compose(current);
      if (body === undefined) return;
      const [kept, ...extra] = current;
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
