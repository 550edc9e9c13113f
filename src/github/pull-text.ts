import { z } from 'zod';
import { retrying } from './client.js';
import type { Client } from './client.js';
import { nodesOf } from './conversation.js';

const REMARK = 'body viewerDidAuthor isMinimized author { __typename login }';
const ISSUE = 'number title body repository { nameWithOwner }';
const MOST_ISSUES = 10;

const PULL = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    pullRequest(number: $number) {
      title body
      closingIssuesReferences(first: ${MOST_ISSUES}) { totalCount nodes { ${ISSUE} } }
      comments(last: 50) { nodes { ${REMARK} } }
      reviews(last: 30) { nodes { ${REMARK} } }
      reviewThreads(last: 60) { nodes { path isResolved comments(first: 20) { nodes { ${REMARK} } } } }
    }
  }
}`;

const remarksSchema = nodesOf(
  z.object({
    body: z.string(),
    viewerDidAuthor: z.boolean(),
    isMinimized: z.boolean(),
    author: z.object({ __typename: z.string(), login: z.string() }).nullable(),
  }),
);

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  repository: z.object({ nameWithOwner: z.string() }),
});

const pullSchema = z.object({
  repository: z.object({
    nameWithOwner: z.string(),
    pullRequest: z.object({
      title: z.string(),
      body: z.string(),
      closingIssuesReferences: nodesOf(issueSchema).extend({ totalCount: z.int() }).nullable(),
      comments: remarksSchema,
      reviews: remarksSchema,
      reviewThreads: nodesOf(z.object({ path: z.string(), isResolved: z.boolean(), comments: remarksSchema })),
    }),
  }),
});

const namedSchema = z.object({ repository: z.record(z.string(), issueSchema.nullable()) });

export interface Remark {
  login: string;
  body: string;
  bot: boolean;
}

export interface LinkedIssue {
  number: number;
  title: string;
  body: string;
}

/** What people wrote on and around a pull request. */
export interface PullText {
  title: string;
  body: string;
  issues: LinkedIssue[];
  /** In words: the linked issues that could not be read. */
  unread: string[];
  /** The latest ones, oldest first. */
  remarks: Remark[];
  threads: { path: string; resolved: boolean; remarks: Remark[] }[];
}

export function pullTextReads(client: Client) {
  /** GraphQL answers with what it may show and lists the rest as errors, on which Octokit throws. */
  async function readWhatIsAllowed<T>(query: string, variables: object, schema: z.ZodType<T>): Promise<T> {
    try {
      return schema.parse(await retrying(() => client.graphql(query, { ...client.repo, ...variables })));
    } catch (error) {
      const partial = schema.safeParse(error instanceof Error && 'data' in error ? error.data : undefined);
      if (!partial.success) throw error;
      return partial.data;
    }
  }

  async function readNamed(numbers: readonly number[]): Promise<Pick<PullText, 'issues' | 'unread'>> {
    if (numbers.length === 0) return { issues: [], unread: [] };
    const fields = numbers.map((each) => `n${each}: issue(number: ${each}) { ${ISSUE} }`);
    const query = `query ($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join(' ')} }
    }`;
    const answer = await readWhatIsAllowed(query, {}, namedSchema).catch(() => undefined);
    return {
      issues: numbers.flatMap((each) => answer?.repository[`n${each}`] ?? []),
      unread: numbers
        .filter((each) => !answer?.repository[`n${each}`])
        .map((each) => `issue #${each} (there is no such issue, or the token lacks \`issues: read\`)`),
    };
  }

  return {
    async pullText(number: number): Promise<PullText> {
      const { nameWithOwner, pullRequest } = (await readWhatIsAllowed(PULL, { number }, pullSchema)).repository;
      const { title, body, closingIssuesReferences: links, comments, reviews, reviewThreads } = pullRequest;
      const linked = links?.nodes.filter((issue) => issue !== null) ?? [];
      // An issue of another repository may be private, and its text would be quoted in this one.
      const ours = linked.filter(({ repository }) => repository.nameWithOwner === nameWithOwner);
      // GitHub links nothing when the base is not the default branch.
      const named = await readNamed(closedBy(body).filter((each) => !ours.some((issue) => issue.number === each)));
      const hidden = links === null || links.totalCount - linked.length > named.issues.length + named.unread.length;
      return {
        title,
        body,
        issues: [...ours, ...named.issues],
        unread: [
          ...named.unread,
          ...(hidden ? [`linked issues (the token lacks \`issues: read\`, or there are over ${MOST_ISSUES})`] : []),
          ...(ours.length < linked.length ? ['linked issues of other repositories'] : []),
        ],
        remarks: [...remarksOf(reviews), ...remarksOf(comments)],
        threads: reviewThreads.nodes.flatMap((thread) =>
          thread ? [{ path: thread.path, resolved: thread.isResolved, remarks: remarksOf(thread.comments) }] : [],
        ),
      };
    },
  };
}

function closedBy(body: string): number[] {
  const mentions = body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,3}#([1-9]\d{0,8})\b/gi);
  return [...new Set([...mentions].map(([, number]) => Number(number)))].slice(0, MOST_ISSUES);
}

function remarksOf({ nodes }: z.infer<typeof remarksSchema>): Remark[] {
  return nodes.flatMap((node) => {
    if (!node?.author || node.isMinimized || node.body.trim() === '') return [];
    // With a personal token our own comments carry a person's name.
    const ours = node.viewerDidAuthor && node.body.includes('<!-- outrider:');
    return [{ login: node.author.login, body: node.body, bot: ours || node.author.__typename === 'Bot' }];
  });
}
