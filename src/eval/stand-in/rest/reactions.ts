import { z } from 'zod';
import type { Scope } from '../access.js';
import type { Reaction, Remark } from '../records.js';
import { bodyOf, type Call, created, ok, paged, route } from '../route.js';
import { issueCommentOf } from './issues.js';
import { reviewCommentOf } from './review-comments.js';
import { userJson } from './shapes.js';

const reactionBody = z.strictObject({
  content: z.enum(['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes']),
});

function reactionJson({ id, author, content, createdAt }: Reaction) {
  return { id, user: userJson(author), content, created_at: createdAt };
}

function reactionRoutes(path: string, scope: Scope | null, subjectOf: (call: Call) => { comment: Remark }) {
  return [
    route(`GET ${path}/reactions`, scope, (call) => paged(call, subjectOf(call).comment.reactions, reactionJson)),

    route(`POST ${path}/reactions`, scope, (call) => {
      const { world, grant } = call;
      const { reactions } = subjectOf(call).comment;
      const { content } = bodyOf(call, reactionBody);
      const earlier = reactions.find((other) => other.author === grant.login && other.content === content);
      if (earlier) return ok(reactionJson(earlier));
      const reaction = { id: world.nextId(), author: grant.login, content, createdAt: world.timestamp() };
      reactions.push(reaction);
      return created(reactionJson(reaction));
    }),
  ];
}

export const REACTION_ROUTES = [
  ...reactionRoutes('~/issues/comments/{id}', null, issueCommentOf),
  ...reactionRoutes('~/pulls/comments/{id}', 'pull-requests', reviewCommentOf),
];
