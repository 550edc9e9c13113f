import { allows, associationOf, canPush, demand, type Grant, isBot, mayModerate, refusal, scopeOf } from '../access.js';
import { isVisible, visibleThreads } from '../discussion.js';
import { closedIssues } from '../pulls.js';
import type { Issue, Pull, Remark, Review, ReviewComment, Thread } from '../records.js';
import { pageOf, userJson } from '../rest/shapes.js';
import type { World } from '../world.js';
import { connection, type PageArguments } from './connection.js';

/** What REST calls a deleted account, for which GraphQL has nobody. */
const GHOST = 'ghost';

/** The stored records as the schema's objects, seen through one token. */
export class Nodes {
  constructor(
    readonly world: World,
    readonly grant: Grant,
  ) {}

  /** Where the schema's type is `User`, a bot keeps the suffix that REST gives it. */
  user(login: string) {
    const { id, node_id, html_url } = userJson(login);
    return { __typename: 'User', login, id: node_id, databaseId: id, url: html_url };
  }

  actor(login: string) {
    if (login === GHOST) return null;
    if (!isBot(login)) return this.user(login);
    return { ...this.user(login), __typename: 'Bot', login: login.slice(0, -'[bot]'.length) };
  }

  mayResolve(pull: Pull): boolean {
    const { world, grant } = this;
    const scoped = allows(world, grant, 'pull-requests', 'write') && allows(world, grant, 'contents', 'write');
    return scoped && (isBot(grant.login) || canPush(world, grant.login) || grant.login === pull.author);
  }

  /** `issue` is the issue or pull request that the remark is on. */
  mayChange(issue: Issue, { author }: Remark): boolean {
    return allows(this.world, this.grant, scopeOf(issue), 'write') && mayModerate(this.world, this.grant, author);
  }

  /** A refusal is returned, not thrown, so that it nulls this one node of a list. */
  issue(issue: Issue) {
    if (!allows(this.world, this.grant, 'issues', 'read')) return refusal(this.grant);
    return { ...this.conversation('I', issue), __typename: 'Issue' };
  }

  pull(pull: Pull) {
    const { world, grant } = this;
    demand(world, grant, 'pull-requests', 'read');
    const reviews = (states?: string[] | null) =>
      pull.reviews.filter((review) => isVisible(review, grant.login) && (states?.includes(review.state) ?? true));
    return {
      ...this.conversation('PR', pull),
      __typename: 'PullRequest',
      state: pull.merged ? 'MERGED' : pull.state.toUpperCase(),
      merged: pull.merged,
      mergeable: pull.mergeSha ? 'MERGEABLE' : 'CONFLICTING',
      isDraft: pull.draft,
      isCrossRepository: pull.fork,
      ...{ headRefName: pull.branch, headRefOid: pull.headSha, baseRefName: pull.baseRef, baseRefOid: pull.baseSha },
      changedFiles: () => world.repository.diff(pull.mergeBase, pull.headSha).size,
      reviews: (given: PageArguments & { states?: string[] | null }) =>
        connection(
          'reviews',
          () => reviews(given.states),
          (review) => this.review(pull, review),
        )(given),
      reviewThreads: connection(
        'reviewThreads',
        () => visibleThreads(pull, grant.login),
        (thread) => this.thread(pull, thread),
      ),
      closingIssuesReferences: connection(
        'closingIssuesReferences',
        () => closedIssues(world, pull),
        (issue) => this.issue(issue),
      ),
    };
  }

  issueComment(issue: Issue, comment: Remark) {
    const url = `${pageOf(this.world, issue)}#issuecomment-${comment.id}`;
    return { ...this.remark('IC', issue, comment), __typename: 'IssueComment', url };
  }

  review(pull: Pull, review: Review): object {
    const comments = () =>
      pull.threads.flatMap((thread) =>
        thread.comments.filter((each) => each.review === review).map((each) => this.reviewComment(pull, thread, each)),
      );
    return {
      ...this.remark('PRR', pull, review),
      __typename: 'PullRequestReview',
      url: `${pageOf(this.world, pull)}#pullrequestreview-${review.id}`,
      state: review.state,
      commit: { oid: review.commit },
      submittedAt: review.state === 'PENDING' ? null : review.createdAt,
      comments: connection('comments', comments, (comment) => comment),
    };
  }

  thread(pull: Pull, thread: Thread) {
    const { resolved } = thread;
    return {
      ...placeOf(thread),
      __typename: 'PullRequestReviewThread',
      id: thread.id,
      diffSide: thread.side,
      startDiffSide: thread.startSide,
      isOutdated: thread.outdated,
      isResolved: resolved !== undefined,
      isCollapsed: resolved !== undefined,
      resolvedBy: resolved ? this.user(resolved.by) : null,
      resolutionReason: resolved?.reason ?? null,
      viewerCanReply: allows(this.world, this.grant, 'pull-requests', 'write'),
      viewerCanResolve: !resolved && this.mayResolve(pull),
      viewerCanUnresolve: resolved !== undefined && this.mayResolve(pull),
      comments: connection(
        'comments',
        () => thread.comments,
        (comment) => this.reviewComment(pull, thread, comment),
      ),
    };
  }

  reviewComment(pull: Pull, thread: Thread, comment: ReviewComment): object {
    const [first = comment] = thread.comments;
    return {
      ...this.remark('PRRC', pull, comment),
      ...placeOf(thread),
      __typename: 'PullRequestReviewComment',
      url: `${pageOf(this.world, pull)}#discussion_r${comment.id}`,
      state: comment.review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
      outdated: thread.outdated,
      diffHunk: thread.diffHunk,
      commit: { oid: thread.commit },
      originalCommit: { oid: thread.original.commit },
      replyTo: () => (first === comment ? null : this.reviewComment(pull, thread, first)),
      pullRequestReview: () => this.review(pull, comment.review),
    };
  }

  private conversation(kind: string, issue: Issue) {
    return {
      ...this.remark(kind, issue, issue),
      number: issue.number,
      title: issue.title,
      state: issue.state.toUpperCase(),
      closed: issue.state === 'closed',
      url: pageOf(this.world, issue),
      repository: { name: this.world.hosting.repo, nameWithOwner: this.world.fullName },
      comments: connection(
        'comments',
        () => issue.comments,
        (comment) => this.issueComment(issue, comment),
      ),
    };
  }

  /** It has no `databaseId`, which is deprecated because ids have outgrown its type. */
  private remark(kind: string, issue: Issue, remark: Remark) {
    const { id, author, body, createdAt, lastEdit, minimized } = remark;
    const mayChange = this.mayChange(issue, remark);
    return {
      ...{ id: `${kind}_${id}`, fullDatabaseId: String(id), body, createdAt },
      author: this.actor(author),
      authorAssociation: associationOf(this.world, author),
      editor: lastEdit ? this.actor(lastEdit.by) : null,
      lastEditedAt: lastEdit?.at ?? null,
      updatedAt: lastEdit?.at ?? createdAt,
      includesCreatedEdit: lastEdit !== undefined,
      isMinimized: minimized !== undefined,
      minimizedReason: minimized ?? null,
      viewerDidAuthor: author === this.grant.login,
      viewerCanUpdate: mayChange,
      viewerCanDelete: mayChange,
      viewerCanMinimize: mayChange,
    };
  }
}

function placeOf({ path, line, startLine, original }: Thread) {
  const subjectType = original.line === null ? 'FILE' : 'LINE';
  return { path, line, startLine, originalLine: original.line, originalStartLine: original.startLine, subjectType };
}
