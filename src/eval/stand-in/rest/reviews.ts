import { z } from 'zod';
import { found, unprocessable } from '../api-error.js';
import { addReview, bodyFault, editRemark, isVisible, removeComments } from '../discussion.js';
import { reviewComments, submitReview } from '../discussion.js';
import type { Review } from '../records.js';
import { bodyOf, type Call, ok, paged, route } from '../route.js';
import { moderated, textBody } from './issues.js';
import { pullOf } from './pulls.js';
import { anchorOf, inlineComment, reviewCommentJson } from './review-comments.js';
import { pageOf, remarkJson } from './shapes.js';

const submission = z.strictObject({
  event: z.enum(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']),
  body: z.string().optional(),
});
const creation = submission.partial().extend({
  commit_id: z.string().optional(),
  comments: z.array(inlineComment).default([]),
});
const dismissal = z.strictObject({ message: z.string().min(1), event: z.literal('DISMISS').optional() });

function reviewsOf(call: Call) {
  return pullOf(call).reviews.filter((review) => isVisible(review, call.grant.login));
}

function reviewOf(call: Call) {
  return found(reviewsOf(call).find(({ id }) => id === Number(call.param('id'))));
}

function reviewJson(call: Call, review: Review) {
  const { created_at, updated_at: _, ...common } = remarkJson(call.world, 'PRR', review);
  return {
    ...common,
    state: review.state,
    commit_id: review.commit,
    submitted_at: review.state === 'PENDING' ? undefined : created_at,
    html_url: `${pageOf(call.world, pullOf(call))}#pullrequestreview-${review.id}`,
  };
}

export const REVIEW_ROUTES = [
  route('GET ~/pulls/{number}/reviews', 'pull-requests', (call) =>
    paged(call, reviewsOf(call), (review) => reviewJson(call, review)),
  ),

  route('POST ~/pulls/{number}/reviews', 'pull-requests', (call) => {
    const { event, body, commit_id: commit, comments } = bodyOf(call, creation);
    const draft = { event, body, commit, comments: comments.map((each) => ({ ...anchorOf(each), body: each.body })) };
    return ok(reviewJson(call, addReview(call.world, pullOf(call), call.grant.login, draft)));
  }),

  route('GET ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => ok(reviewJson(call, reviewOf(call)))),

  route('GET ~/pulls/{number}/reviews/{id}/comments', 'pull-requests', (call) => {
    const review = reviewOf(call);
    const comments = reviewComments([pullOf(call)], call.grant.login).filter((each) => each.comment.review === review);
    return paged(call, comments, (placed) => reviewCommentJson(call.world, placed));
  }),

  route('PUT ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => {
    const review = reviewOf(call);
    const { body } = bodyOf(call, textBody);
    const fault = bodyFault(body);
    if (fault) throw unprocessable(fault);
    editRemark(call.world, moderated(call, review), call.grant.login, body);
    return ok(reviewJson(call, review));
  }),

  route('POST ~/pulls/{number}/reviews/{id}/events', 'pull-requests', (call) => {
    const review = reviewOf(call);
    if (review.state !== 'PENDING') throw unprocessable('Can not submit a non-pending pull request review');
    const { event, body = review.body } = bodyOf(call, submission);
    submitReview(pullOf(call), review, event, body);
    return ok(reviewJson(call, review));
  }),

  route('DELETE ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => {
    const pull = pullOf(call);
    const review = reviewOf(call);
    if (review.state !== 'PENDING') throw unprocessable('Can not delete a non-pending pull request review');
    removeComments(call.world, (comment) => 'review' in comment && comment.review === review);
    pull.reviews = pull.reviews.filter((other) => other !== review);
    return ok(reviewJson(call, review));
  }),

  route('PUT ~/pulls/{number}/reviews/{id}/dismissals', 'pull-requests', (call) => {
    const review = reviewOf(call);
    bodyOf(call, dismissal);
    if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
      throw unprocessable(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
    }
    review.state = 'DISMISSED';
    return ok(reviewJson(call, review));
  }),
];
