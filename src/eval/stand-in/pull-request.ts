import type { Anchor } from './anchors.js';
import { addComment, addReply, addReview, editRemark, isVisible, removeComments } from './discussion.js';
import { type ReviewDraft, startThread, visibleThreads } from './discussion.js';
import type { Pull, Remark, Review, Thread } from './records.js';
import type { Changes, CommitOptions } from './repository.js';
import type { World } from './world.js';

/** What people do to a pull request, and what they see on it. Each push gives the new head. */
export class PullRequest {
  constructor(
    private readonly world: World,
    /** Live. Assign to it for what has no method here, such as `draft`, `body` or `state`. */
    readonly record: Pull,
  ) {}

  get number(): number {
    return this.record.number;
  }

  get headSha(): string {
    return this.record.headSha;
  }

  get baseSha(): string {
    return this.record.baseSha;
  }

  /** The test merge at `refs/pull/N/merge`, which a `pull_request` run checks out. */
  get mergeSha(): string {
    if (!this.record.mergeSha) throw new Error(`Pull request ${this.number} conflicts with its base.`);
    return this.record.mergeSha;
  }

  /** The conversation's comments, oldest first. */
  get comments(): Remark[] {
    return [...this.record.comments];
  }

  /** The submitted reviews, with the empty one that each reply adds. */
  get reviews(): Review[] {
    return this.record.reviews.filter((review) => isVisible(review));
  }

  /** The inline threads, less those of reviews that were never submitted. */
  get threads(): Thread[] {
    return visibleThreads(this.record);
  }

  push(changes: Changes, options?: CommitOptions): string {
    return this.world.repository.commit(this.record.headRef, changes, { author: this.record.author, ...options });
  }

  rename(from: string, to: string): string {
    return this.push({ [to]: { from } }, { message: `Rename ${from}` });
  }

  /** Replaces the branch with one new commit that holds its files and these changes. With none, it is a squash. */
  forcePush(changes: Changes = {}): string {
    const { repository } = this.world;
    const { headRef, headSha, mergeBase, title, heads } = this.record;
    const scratch = 'refs/forks/scratch';
    const changed = repository.commit(scratch, changes, { from: headSha });
    repository.remove(scratch);
    return repository.move(headRef, repository.recommit(changed, [mergeBase], `${title} (take ${heads.length + 1})`));
  }

  rebase(): string {
    const { repository } = this.world;
    const rebased = repository.rebased(repository.sha(this.record.baseRef), this.headSha);
    if (!rebased) throw new Error(`Pull request ${this.number} conflicts with its base.`);
    return repository.move(this.record.headRef, rebased);
  }

  /** Merges the base into the branch, as the "Update branch" button does. */
  updateBranch(): string {
    const { repository } = this.world;
    const parents = [this.headSha, repository.sha(this.record.baseRef)];
    return repository.move(this.record.headRef, repository.recommit(this.mergeSha, parents, 'Merge the base branch'));
  }

  /** Merges it, and gives the base's new tip. */
  merge(): string {
    const { mergeSha } = this;
    Object.assign(this.record, { state: 'closed', merged: true });
    return this.world.repository.move(this.record.baseRef, mergeSha);
  }

  comment(login: string, body: string): Remark {
    return addComment(this.world, this.record, login, body);
  }

  commentOn(anchor: Anchor, login: string, body: string): Thread {
    return startThread(this.world, this.record, login, body, anchor, this.headSha).thread;
  }

  review(login: string, draft: ReviewDraft): Review {
    return addReview(this.world, this.record, login, draft);
  }

  reply(thread: Thread, login: string, body: string): Remark {
    return addReply(this.world, this.record, thread, login, body);
  }

  edit(comment: Remark, login: string, body: string): void {
    editRemark(this.world, comment, login, body);
  }

  delete(comment: Remark): void {
    removeComments(this.world, ({ id }) => id === comment.id);
  }

  resolve(thread: Thread, login: string): void {
    thread.resolved = { by: login };
  }

  unresolve(thread: Thread): void {
    thread.resolved = undefined;
  }
}
