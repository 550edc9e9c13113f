import { demand, refusal, scopeOf } from '../access.js';
import { addReply, isVisible, reviewComments, visibleThreads } from '../discussion.js';
import { isPull, type Issue, type Remark } from '../records.js';
import { DEFAULT_BRANCH } from '../repository.js';
import { isOurs } from '../route.js';
import { typedError } from './connection.js';
import type { Nodes } from './nodes.js';

function resolved<T>(value: T | undefined, description: string): T {
  if (value === undefined) throw typedError('NOT_FOUND', `Could not resolve to ${description}.`);
  return value;
}

function byId<T extends { id: string }>(candidates: T[], id: string): T {
  const match = candidates.find((candidate) => candidate.id === id);
  return resolved(match, `a node with the global id of '${id}'`);
}

function threadsOf(nodes: Nodes) {
  return nodes.world.pulls.flatMap((pull) =>
    visibleThreads(pull, nodes.grant.login).map((thread) => {
      return { id: thread.id, issue: pull, thread, node: () => nodes.thread(pull, thread) };
    }),
  );
}

function remarksOf(nodes: Nodes) {
  const { world, grant } = nodes;
  const entry = (kind: string, issue: Issue, remark: Remark, node: () => object) => ({
    id: `${kind}_${remark.id}`,
    issue,
    remark,
    node,
  });
  return [
    ...world.issues.flatMap((issue) =>
      issue.comments.map((each) => entry('IC', issue, each, () => nodes.issueComment(issue, each))),
    ),
    ...world.pulls.flatMap((pull) =>
      pull.reviews
        .filter((each) => isVisible(each, grant.login))
        .map((each) => entry('PRR', pull, each, () => nodes.review(pull, each))),
    ),
    ...reviewComments(world.pulls, grant.login).map(({ pull, thread, comment }) =>
      entry('PRRC', pull, comment, () => nodes.reviewComment(pull, thread, comment)),
    ),
  ];
}

function repositoryOf(nodes: Nodes) {
  const { world } = nodes;
  return {
    name: world.hosting.repo,
    nameWithOwner: world.fullName,
    isPrivate: world.hosting.private,
    defaultBranchRef: { name: DEFAULT_BRANCH },
    pullRequest({ number }: { number: number }) {
      const pull = world.pulls.find((other) => other.number === number);
      return nodes.pull(resolved(pull, `a PullRequest with the number of ${number}`));
    },
    issue({ number }: { number: number }) {
      const issue = world.issues.find((other) => other.number === number && !isPull(other));
      return nodes.issue(resolved(issue, `an Issue with the number of ${number}`));
    },
  };
}

/** The fields of `Query` and `Mutation`. */
export function rootOf(nodes: Nodes) {
  const { world, grant } = nodes;

  function setResolved(threadId: string, state?: { by: string; reason?: string }) {
    const { issue: pull, thread, node } = byId(threadsOf(nodes), threadId);
    if (!nodes.mayResolve(pull)) throw refusal(grant);
    thread.resolved = state && (thread.resolved ?? state);
    return node();
  }

  function setMinimized(subjectId: string, reason?: string) {
    const { issue, remark, node } = byId(remarksOf(nodes), subjectId);
    if (!nodes.mayChange(issue, remark)) throw refusal(grant);
    remark.minimized = reason;
    return node();
  }

  function mutation<T>(apply: (input: T) => object) {
    return ({ input }: { input: T & { clientMutationId?: string } }) => {
      return { ...apply(input), clientMutationId: input.clientMutationId ?? null };
    };
  }

  return {
    viewer: nodes.user(grant.login),
    repository({ owner, name }: { owner: string; name: string }) {
      const repository = isOurs(world, owner, name) ? repositoryOf(nodes) : undefined;
      return resolved(repository, `a Repository with the name '${owner}/${name}'`);
    },
    node({ id }: { id: string }) {
      const issues = world.issues.map((issue) =>
        isPull(issue)
          ? { id: `PR_${issue.id}`, issue, node: () => nodes.pull(issue) }
          : { id: `I_${issue.id}`, issue, node: () => nodes.issue(issue) },
      );
      const { issue, node } = byId([...issues, ...threadsOf(nodes), ...remarksOf(nodes)], id);
      demand(world, grant, scopeOf(issue), 'read');
      return node();
    },
    resolveReviewThread: mutation((input: { threadId: string; resolutionReason?: string }) => ({
      thread: setResolved(input.threadId, { by: grant.login, reason: input.resolutionReason }),
    })),
    unresolveReviewThread: mutation((input: { threadId: string }) => ({ thread: setResolved(input.threadId) })),
    addPullRequestReviewThreadReply: mutation((input: { pullRequestReviewThreadId: string; body: string }) => {
      const { issue: pull, thread } = byId(threadsOf(nodes), input.pullRequestReviewThreadId);
      demand(world, grant, 'pull-requests', 'write');
      return { comment: nodes.reviewComment(pull, thread, addReply(world, pull, thread, grant.login, input.body)) };
    }),
    minimizeComment: mutation((input: { subjectId: string; classifier: string }) => ({
      minimizedComment: setMinimized(input.subjectId, input.classifier.toLowerCase().replace('_', '-')),
    })),
    unminimizeComment: mutation((input: { subjectId: string }) => ({
      unminimizedComment: setMinimized(input.subjectId),
    })),
  };
}
