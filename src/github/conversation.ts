import { z } from 'zod';
import { withoutMarker } from '../rounds/markers.js';
import type { Remark } from '../rounds/orders.js';
import type { HostThread } from '../rounds/threads.js';
import { retrying } from './client.js';
import type { Client } from './client.js';

const COMMENT_FIELDS =
  'fullDatabaseId url body createdAt viewerDidAuthor lastEditedAt authorAssociation author { __typename login } editor { login }';

const COMMENTS = `comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${COMMENT_FIELDS} } }`;

const THREADS = `reviewThreads(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes {
    id isResolved viewerCanResolve viewerCanUnresolve resolvedBy { login }
    opening: comments(first: 1) { nodes { ${COMMENT_FIELDS} } }
    latest: comments(last: 30) { nodes { ${COMMENT_FIELDS} } }
  }
}`;

const actor = z.object({ login: z.string(), __typename: z.string().optional() }).nullable();
export const nodesOf = <T extends z.ZodType>(node: T) => z.object({ nodes: z.array(node.nullable()) });

const commentSchema = z.object({
  fullDatabaseId: z.coerce.number(),
  url: z.string(),
  body: z.string(),
  createdAt: z.string(),
  viewerDidAuthor: z.boolean(),
  lastEditedAt: z.string().nullable(),
  authorAssociation: z.string(),
  author: actor,
  editor: actor,
});

const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  viewerCanResolve: z.boolean(),
  viewerCanUnresolve: z.boolean(),
  resolvedBy: actor,
  opening: nodesOf(commentSchema),
  latest: nodesOf(commentSchema),
});

const pageSchema = z.object({
  repository: z.object({
    pullRequest: z.object({
      page: z.object({
        pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
        nodes: z.array(z.unknown()),
      }),
    }),
  }),
});

/** A comment that the token's identity wrote. */
export interface OwnComment {
  id: number;
  url: string;
  body: string;
  /** Nobody else was the last to edit it. */
  intact: boolean;
}

/** Reads what we and people have said on a pull request. Only GraphQL tells who edited a comment or resolved a thread. */
export function conversationReads(client: Client) {
  async function readAll(connection: string, number: number): Promise<unknown[]> {
    const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${connection} } }
    }`;
    const nodes: unknown[] = [];
    let after: string | null = null;
    do {
      const answer: unknown = await retrying(() => client.graphql(query, { ...client.repo, number, after }));
      const { page } = pageSchema.parse(answer).repository.pullRequest;
      nodes.push(...page.nodes.filter((node) => node !== null));
      after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    } while (after !== null);
    return nodes;
  }

  async function conversation(number: number): Promise<{ own: OwnComment[]; remarks: Remark[] }> {
    const comments = z.array(commentSchema).parse(await readAll(COMMENTS, number));
    const own = comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
    return { own, remarks: comments.flatMap(asRemark) };
  }

  const allThreads = async (number: number) => z.array(threadSchema).parse(await readAll(THREADS, number));

  async function reviewThreads(
    number: number,
  ): Promise<{ own: HostThread[]; remarks: (Remark & { thread: string })[] }> {
    const threads = await allThreads(number);
    const remarks = threads.flatMap(({ id, latest }) =>
      latest.nodes.flatMap(asRemark).map((remark) => ({ ...remark, thread: id })),
    );
    return { own: threads.flatMap(asThread), remarks };
  }

  /** The bodies of our own recent comments in a review thread, whoever opened it. */
  async function ownRepliesTo(number: number, openingId: number): Promise<string[]> {
    const threads = await allThreads(number);
    return threads.filter(({ opening }) => opening.nodes[0]?.fullDatabaseId === openingId).flatMap(ownBodiesIn);
  }

  return { conversation, reviewThreads, ownRepliesTo };
}

function asComment({ fullDatabaseId, url, body, lastEditedAt, author, editor }: z.infer<typeof commentSchema>) {
  return { id: fullDatabaseId, url, body, intact: lastEditedAt === null || isSame(editor, author) };
}

/** Nothing for a bot's comment, or for one that someone else has edited. */
function asRemark(comment: z.infer<typeof commentSchema> | null): Remark[] {
  if (comment?.author?.__typename !== 'User' || !asComment(comment).intact) return [];
  const associated = ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(comment.authorAssociation);
  return [{ author: comment.author.login, associated, body: comment.body, createdAt: comment.createdAt }];
}

/** With a person's token, only the marker tells our comments from theirs. */
function isMarked(body: string): boolean {
  return withoutMarker(body) !== body;
}

function ownBodiesIn({ latest }: z.infer<typeof threadSchema>): string[] {
  return latest.nodes.flatMap((comment) => (comment?.viewerDidAuthor ? [comment.body] : []));
}

function asThread(thread: z.infer<typeof threadSchema>): HostThread[] {
  const opening = thread.opening.nodes[0];
  if (!opening?.viewerDidAuthor) return [];
  // `resolvedBy` is typed as a user, so it may be empty when an app resolved the thread.
  const resolver = thread.resolvedBy === null || isSame(thread.resolvedBy, opening.author) ? 'us' : 'someone-else';
  return [
    {
      id: thread.id,
      opening: asComment(opening),
      ownBodies: ownBodiesIn(thread),
      discussed: thread.latest.nodes.some((comment) => !comment?.viewerDidAuthor || !isMarked(comment.body)),
      resolvedBy: thread.isResolved ? resolver : undefined,
      personalToken: opening.author?.__typename === 'User',
      canResolve: thread.viewerCanResolve,
      canReopen: thread.viewerCanUnresolve,
    },
  ];
}

/** An app's login comes with or without `[bot]`, depending on the field. */
function isSame(a: z.infer<typeof actor>, b: z.infer<typeof actor>): boolean {
  return a !== null && b !== null && a.login.replace(/\[bot\]$/, '') === b.login.replace(/\[bot\]$/, '');
}
