import { z } from 'zod';
import type { HostThread } from '../rounds/threads.js';
import { retrying } from './client.js';
import type { Client } from './client.js';

const COMMENT_FIELDS =
  'fullDatabaseId url body viewerDidAuthor lastEditedAt author { __typename login } editor { login }';

const COMMENTS = `comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${COMMENT_FIELDS} } }`;

const THREADS = `reviewThreads(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes {
    id isResolved viewerCanResolve viewerCanUnresolve resolvedBy { login }
    opening: comments(first: 1) { nodes { ${COMMENT_FIELDS} } }
    latest: comments(last: 30) { nodes { body viewerDidAuthor } }
  }
}`;

const actor = z.object({ login: z.string(), __typename: z.string().optional() }).nullable();
const nodesOf = <T extends z.ZodType>(node: T) => z.object({ nodes: z.array(node.nullable()) });

const commentSchema = z.object({
  fullDatabaseId: z.coerce.number(),
  url: z.string(),
  body: z.string(),
  viewerDidAuthor: z.boolean(),
  lastEditedAt: z.string().nullable(),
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
  latest: nodesOf(commentSchema.pick({ body: true, viewerDidAuthor: true })),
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

/** Reads what we have said on a pull request. Only GraphQL tells who edited a comment or resolved a thread. */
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

  return {
    async ownComments(number: number): Promise<OwnComment[]> {
      const comments = z.array(commentSchema).parse(await readAll(COMMENTS, number));
      return comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
    },

    async ownThreads(number: number): Promise<HostThread[]> {
      const threads = z.array(threadSchema).parse(await readAll(THREADS, number));
      return threads.flatMap(asThread);
    },
  };
}

function asComment({ fullDatabaseId, url, body, lastEditedAt, author, editor }: z.infer<typeof commentSchema>) {
  return { id: fullDatabaseId, url, body, intact: lastEditedAt === null || isSame(editor, author) };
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
      ownBodies: thread.latest.nodes.flatMap((comment) => (comment?.viewerDidAuthor ? [comment.body] : [])),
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
