import { followHead } from './anchors.js';
import type { Issue, Pull } from './records.js';
import { type Changes, DEFAULT_BRANCH, fullRef } from './repository.js';
import type { World } from './world.js';

export interface IssueOptions {
  title?: string;
  body?: string;
  author?: string;
}

export interface PullOptions extends IssueOptions {
  /** Committed to the branch before it opens. */
  files?: Changes;
  /** Where a new branch starts; by default at the base. */
  from?: string;
  branch?: string;
  base?: string;
  draft?: boolean;
  /** Its author is then `contributor` by default, who has no role in the repository. */
  fork?: boolean;
  linkedIssues?: number[];
}

export function openIssue(world: World, options: IssueOptions): Issue {
  const issue = newIssue(world, options);
  world.issues.push(issue);
  return issue;
}

function newIssue(world: World, { title = 'Change the app', body = '', author = 'author' }: IssueOptions): Issue {
  return { ...world.remark(author, body), number: world.issues.length + 1, title, state: 'open', comments: [] };
}

export function openPull(world: World, options: PullOptions): Pull {
  const { repository } = world;
  const { files, base = DEFAULT_BRANCH, draft = false, fork = false, linkedIssues = [] } = options;
  const issue = newIssue(world, { ...options, author: options.author ?? (fork ? 'contributor' : 'author') });
  const branch = options.branch ?? `change-${issue.number}`;
  const headRef = fork ? `refs/forks/${issue.author}/${branch}` : fullRef(branch);
  const from = options.from ?? repository.find(headRef) ?? base;
  if (files) repository.commit(headRef, files, { from, message: issue.title, author: issue.author });
  else repository.move(headRef, from);
  const pull: Pull = {
    ...issue,
    ...{ draft, fork, merged: false, branch, headRef, baseRef: base, linkedIssues },
    ...{ headSha: '', baseSha: '', mergeBase: '', heads: [], reviews: [], threads: [] },
  };
  synchronize(world, pull);
  world.issues.push(pull);
  return pull;
}

/** Brings the open pull requests from or into a branch up to date with it. */
export function notePush(world: World, ref: string): void {
  for (const pull of world.pulls) {
    if (pull.state === 'open' && (pull.headRef === ref || fullRef(pull.baseRef) === ref)) synchronize(world, pull);
  }
}

function synchronize(world: World, pull: Pull) {
  const { repository } = world;
  const head = repository.sha(pull.headRef);
  const base = repository.sha(pull.baseRef);
  const mergeBase = repository.mergeBase(base, head);
  if (!mergeBase) throw new Error(`The branch ${pull.branch} has no history in common with ${pull.baseRef}.`);
  if (head !== pull.headSha) {
    Object.assign(pull, { headSha: head, baseSha: base });
    pull.heads.push(head);
    repository.move(`refs/pull/${pull.number}/head`, head);
  }
  pull.mergeBase = mergeBase;
  pull.mergeSha = repository.merged(base, head);
  if (pull.mergeSha) repository.move(`refs/pull/${pull.number}/merge`, pull.mergeSha);
  else repository.remove(`refs/pull/${pull.number}/merge`);
  for (const thread of pull.threads) followHead(world, pull, thread);
}

/** Closing keywords count only in a pull request into the default branch. */
export function closedIssues(world: World, pull: Pull): Issue[] {
  const body = pull.baseRef === DEFAULT_BRANCH ? pull.body : '';
  const named = [...body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)];
  const numbers = new Set([...pull.linkedIssues, ...named.map(([, number]) => Number(number))]);
  for (const { number } of world.pulls) numbers.delete(number);
  return world.issues.filter((issue) => numbers.has(issue.number));
}
