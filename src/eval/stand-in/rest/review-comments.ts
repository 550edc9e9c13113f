import { z } from 'zod';
import type { Anchor } from '../anchors.js';
import { found, invalid } from '../api-error.js';
import {
  addReply,
  editRemark,
  type PlacedComment,
  removeComments,
  reviewComments,
  startThread,
} from '../discussion.js';
import { bodyOf, type Call, created, NO_CONTENT, ok, paged, route } from '../route.js';
import type { World } from '../world.js';
import { changedSince, moderated, textBody } from './issues.js';
import { pullOf } from './pulls.js';
import { pageOf, remarkJson } from './shapes.js';

const sideSchema = z.enum(['LEFT', 'RIGHT']).optional();

export const inlineComment = textBody.extend({
  path: z.string(),
  line: z.int(),
  side: sideSchema,
  start_line: z.int().optional(),
  start_side: sideSchema,
});

const singleComment = inlineComment.partial({ line: true }).extend({
  commit_id: z.string(),
  subject_type: z.enum(['line', 'file']).default('line'),
});

const replyComment = singleComment.partial().extend({ body: z.string(), in_reply_to: z.int() });

export function anchorOf(fields: Omit<z.infer<typeof inlineComment>, 'line'> & { line?: number }): Anchor {
  const { path, line, side, start_line: startLine, start_side: startSide } = fields;
  return { path, line, side, startLine, startSide };
}

export function reviewCommentJson(world: World, { pull, thread, comment }: PlacedComment) {
  const [first] = thread.comments;
  return {
    ...remarkJson(world, 'PRRC', comment),
    pull_request_review_id: comment.review.id,
    in_reply_to_id: first === comment ? undefined : first?.id,
    path: thread.path,
    subject_type: thread.original.line === null ? 'file' : 'line',
    diff_hunk: thread.diffHunk,
    commit_id: thread.commit,
    line: thread.line,
    side: thread.side,
    start_line: thread.startLine,
    start_side: thread.startSide,
    original_commit_id: thread.original.commit,
    original_line: thread.original.line,
    original_start_line: thread.original.startLine,
    url: `${world.repoUrl}/pulls/comments/${comment.id}`,
    html_url: `${pageOf(world, pull)}#discussion_r${comment.id}`,
    pull_request_url: `${world.repoUrl}/pulls/${pull.number}`,
  };
}

export function reviewCommentOf({ world, grant, param }: Call): PlacedComment {
  return found(reviewComments(world.pulls, grant.login).find(({ comment }) => comment.id === Number(param('id'))));
}

function reply(call: Call, id: number, body: string) {
  const pull = pullOf(call);
  const thread = found(pull.threads.find(({ comments }) => comments[0]?.id === id));
  const comment = addReply(call.world, pull, thread, call.grant.login, body);
  return created(reviewCommentJson(call.world, { pull, thread, comment }));
}

export const REVIEW_COMMENT_ROUTES = [
  route('GET ~/pulls/{number}/comments', 'pull-requests', (call) => {
    const comments = reviewComments([pullOf(call)]).filter(({ comment }) => changedSince(call, comment));
    if (call.url.searchParams.get('direction') === 'desc') comments.reverse();
    return paged(call, comments, (placed) => reviewCommentJson(call.world, placed));
  }),

  route('POST ~/pulls/{number}/comments', 'pull-requests', (call) => {
    const pull = pullOf(call);
    if (bodyOf(call, z.object({ in_reply_to: z.int().optional() })).in_reply_to !== undefined) {
      const { in_reply_to: id, body } = bodyOf(call, replyComment);
      return reply(call, id, body);
    }
    const fields = bodyOf(call, singleComment);
    if ((fields.subject_type === 'file') !== (fields.line === undefined)) {
      throw invalid('PullRequestReviewComment', 'line', 'line is required, unless subject_type is file');
    }
    const placed = startThread(call.world, pull, call.grant.login, fields.body, anchorOf(fields), fields.commit_id);
    return created(reviewCommentJson(call.world, { pull, ...placed }));
  }),

  route('POST ~/pulls/{number}/comments/{id}/replies', 'pull-requests', (call) =>
    reply(call, Number(call.param('id')), bodyOf(call, textBody).body),
  ),

  route('GET ~/pulls/comments/{id}', 'pull-requests', (call) =>
    ok(reviewCommentJson(call.world, reviewCommentOf(call))),
  ),

  route('PATCH ~/pulls/comments/{id}', 'pull-requests', (call) => {
    const placed = reviewCommentOf(call);
    editRemark(call.world, moderated(call, placed.comment), call.grant.login, bodyOf(call, textBody).body);
    return ok(reviewCommentJson(call.world, placed));
  }),

  route('DELETE ~/pulls/comments/{id}', 'pull-requests', (call) => {
    const comment = moderated(call, reviewCommentOf(call).comment);
    removeComments(call.world, (other) => other === comment);
    return NO_CONTENT;
  }),
];
