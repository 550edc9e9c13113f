import { z } from 'zod';
import { demand, mayModerate, scopeOf } from '../access.js';
import { ApiError, found } from '../api-error.js';
import { addComment, editRemark, removeComments } from '../discussion.js';
import type { Issue, Remark } from '../records.js';
import { bodyOf, type Call, created, levelOf, NO_CONTENT, ok, paged, route } from '../route.js';
import { issueCommentJson, issueJson } from './shapes.js';

export const textBody = z.strictObject({ body: z.string() });

function permitted(call: Call, issue: Issue) {
  demand(call.world, call.grant, scopeOf(issue), levelOf(call));
  return issue;
}

function issueOf(call: Call) {
  return permitted(call, found(call.world.issues.find(({ number }) => number === Number(call.param('number')))));
}

export function issueCommentOf(call: Call): { issue: Issue; comment: Remark } {
  const asked = ({ id }: Remark) => id === Number(call.param('id'));
  const issue = permitted(call, found(call.world.issues.find(({ comments }) => comments.some(asked))));
  return { issue, comment: found(issue.comments.find(asked)) };
}

export function moderated(call: Call, remark: Remark): Remark {
  if (!mayModerate(call.world, call.grant, remark.author)) throw new ApiError(403, 'Must have push access.');
  return remark;
}

export function changedSince({ url }: Call, { createdAt, lastEdit }: Remark): boolean {
  const since = url.searchParams.get('since');
  return !since || Date.parse(lastEdit?.at ?? createdAt) >= Date.parse(since);
}

export const ISSUE_ROUTES = [
  route('GET ~/issues/{number}', null, (call) => ok(issueJson(call.world, issueOf(call)))),

  route('GET ~/issues/{number}/comments', null, (call) => {
    const issue = issueOf(call);
    const comments = issue.comments.filter((comment) => changedSince(call, comment));
    return paged(call, comments, (comment) => issueCommentJson(call.world, issue, comment));
  }),

  route('POST ~/issues/{number}/comments', null, (call) => {
    const issue = issueOf(call);
    const comment = addComment(call.world, issue, call.grant.login, bodyOf(call, textBody).body);
    return created(issueCommentJson(call.world, issue, comment));
  }),

  route('GET ~/issues/comments/{id}', null, (call) => {
    const { issue, comment } = issueCommentOf(call);
    return ok(issueCommentJson(call.world, issue, comment));
  }),

  route('PATCH ~/issues/comments/{id}', null, (call) => {
    const { issue, comment } = issueCommentOf(call);
    editRemark(call.world, moderated(call, comment), call.grant.login, bodyOf(call, textBody).body);
    return ok(issueCommentJson(call.world, issue, comment));
  }),

  route('DELETE ~/issues/comments/{id}', null, (call) => {
    const comment = moderated(call, issueCommentOf(call).comment);
    removeComments(call.world, (other) => other === comment);
    return NO_CONTENT;
  }),
];
