import { ACTIONS_BOT } from './access.js';
import { type Anchor, followHead, mergeBaseAt, placeThread } from './anchors.js';
import { invalid, unprocessable } from './api-error.js';
import type { Issue, Pull, Remark, Review, ReviewComment, Thread } from './records.js';
import type { World } from './world.js';

const MAX_BODY = 65_536;
const ONE_DRAFT = 'User can only have one pending review per pull request';
const STATES = { COMMENT: 'COMMENTED', APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED' } as const;

export type ReviewEvent = keyof typeof STATES;

export interface ReviewDraft {
  /** Without one, the review is a draft that only its author sees. */
  event?: ReviewEvent;
  body?: string;
  commit?: string;
  comments?: (Anchor & { body: string })[];
}

export function bodyFault(body: string): string | undefined {
  if (body.trim() === '') return "Body can't be blank";
  const characters = body.length > MAX_BODY ? Array.from(body).length : body.length;
  return characters > MAX_BODY ? `Body is too long (maximum is ${MAX_BODY} characters)` : undefined;
}

function checkBody(resource: string, body: string) {
  const fault = bodyFault(body);
  if (fault) throw invalid(resource, 'body', fault);
}

export function addComment(world: World, issue: Issue, author: string, body: string): Remark {
  checkBody('IssueComment', body);
  const comment = world.remark(author, body);
  issue.comments.push(comment);
  return comment;
}

export function editRemark(world: World, remark: Remark, editor: string, body: string): void {
  checkBody('review' in remark ? 'PullRequestReviewComment' : 'IssueComment', body);
  if (body !== remark.body) Object.assign(remark, { body, lastEdit: { by: editor, at: world.timestamp() } });
}

/** Removes comments of either kind. A thread goes with its last comment. */
export function removeComments(world: World, gone: (comment: Remark | ReviewComment) => boolean): void {
  for (const issue of world.issues) issue.comments = issue.comments.filter((comment) => !gone(comment));
  for (const pull of world.pulls) {
    for (const thread of pull.threads) thread.comments = thread.comments.filter((comment) => !gone(comment));
    pull.threads = pull.threads.filter((thread) => thread.comments.length > 0);
  }
}

/** All or nothing: one bad comment stores none, and the error does not say which it was. */
export function addReview(world: World, pull: Pull, author: string, draft: ReviewDraft): Review {
  const { event, body = '', commit = pull.headSha, comments = [] } = draft;
  if (hasDraft(pull, author)) throw unprocessable(ONE_DRAFT);
  if (!mergeBaseAt(world, pull, commit)) throw unprocessable('The commitOID is not part of the pull request');
  const review: Review = { ...world.remark(author, ''), state: 'PENDING', commit };
  const threads = comments.map((comment) => {
    const fault = bodyFault(comment.body);
    if (fault) throw unprocessable(fault);
    const thread = placeThread(world, pull, commit, comment);
    if ('reason' in thread) throw unprocessable(thread.reason);
    thread.comments.push({ ...world.remark(author, comment.body), review });
    return thread;
  });
  submitReview(pull, review, event, body);
  pull.reviews.push(review);
  for (const thread of threads) addThread(world, pull, thread);
  return review;
}

export function submitReview(pull: Pull, review: Review, event: ReviewEvent | undefined, body: string): void {
  const needsBody = event === 'COMMENT' || event === 'REQUEST_CHANGES';
  const fault = needsBody || body !== '' ? bodyFault(body) : undefined;
  if (fault) throw unprocessable(fault);
  if (event === 'APPROVE' && review.author === ACTIONS_BOT) {
    throw unprocessable('GitHub Actions is not permitted to approve pull requests.');
  }
  if (event && event !== 'COMMENT' && review.author === pull.author) {
    throw unprocessable(`Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
  }
  Object.assign(review, { body, state: event ? STATES[event] : 'PENDING' });
}

export function startThread(world: World, pull: Pull, author: string, body: string, at: Anchor, commit: string) {
  const thread = placeThread(world, pull, commit, at);
  if ('reason' in thread) throw invalid('PullRequestReviewComment', thread.field, thread.reason);
  const comment = addReply(world, pull, thread, author, body);
  addThread(world, pull, thread);
  return { thread, comment };
}

/** A comment made outside a review gets an empty review of its own. */
export function addReply(world: World, pull: Pull, thread: Thread, author: string, body: string): ReviewComment {
  checkBody('PullRequestReviewComment', body);
  if (hasDraft(pull, author)) throw invalid('PullRequestReview', 'user_id', ONE_DRAFT);
  const review: Review = { ...world.remark(author, ''), state: 'COMMENTED', commit: pull.headSha };
  const comment = { ...world.remark(author, body), review };
  pull.reviews.push(review);
  thread.comments.push(comment);
  return comment;
}

function addThread(world: World, pull: Pull, thread: Thread) {
  followHead(world, pull, thread);
  pull.threads.push(thread);
}

function hasDraft(pull: Pull, author: string) {
  return pull.reviews.some((review) => review.state === 'PENDING' && review.author === author);
}

export function isVisible(review: Review, viewer?: string): boolean {
  return review.state !== 'PENDING' || review.author === viewer;
}

export function visibleThreads(pull: Pull, viewer?: string): Thread[] {
  return pull.threads.filter((thread) => thread.comments.some(({ review }) => isVisible(review, viewer)));
}

export interface PlacedComment {
  pull: Pull;
  thread: Thread;
  comment: ReviewComment;
}

/** The inline comments of these pull requests that the viewer can see, oldest first. */
export function reviewComments(pulls: readonly Pull[], viewer?: string): PlacedComment[] {
  return pulls
    .flatMap((pull) => pull.threads.flatMap((thread) => thread.comments.map((comment) => ({ pull, thread, comment }))))
    .filter(({ comment }) => isVisible(comment.review, viewer))
    .sort((a, b) => a.comment.id - b.comment.id);
}
