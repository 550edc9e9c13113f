import { shortHash } from '../../../base/hash.js';
import { associationOf, isBot } from '../access.js';
import type { ChangedFile } from '../diff.js';
import type { Commit } from '../history.js';
import { emailOf } from '../plain-git.js';
import { isPull, type Issue, type Pull, type Remark, type WorkflowRun } from '../records.js';
import { DEFAULT_BRANCH } from '../repository.js';
import { SERVER_URL, type World } from '../world.js';

function idOf(name: string) {
  return Number.parseInt(shortHash(name).slice(0, 7), 16);
}

export function userJson(login: string) {
  const id = idOf(login);
  return { login, id, node_id: `U_${id}`, type: isBot(login) ? 'Bot' : 'User', html_url: `${SERVER_URL}/${login}` };
}

export function repositoryJson({ hosting, apiUrl }: World, owner = hosting.owner) {
  const fullName = `${owner}/${hosting.repo}`;
  return {
    id: idOf(fullName),
    name: hosting.repo,
    full_name: fullName,
    owner: userJson(owner),
    private: hosting.private,
    visibility: hosting.private ? 'private' : 'public',
    fork: owner !== hosting.owner,
    default_branch: DEFAULT_BRANCH,
    url: `${apiUrl}/repos/${fullName}`,
    html_url: `${SERVER_URL}/${fullName}`,
  };
}

export function pageOf(world: World, issue: Issue): string {
  return `${world.htmlUrl}/${isPull(issue) ? 'pull' : 'issues'}/${issue.number}`;
}

/** `kind` begins the node id, which is the same in REST and GraphQL. */
export function remarkJson(world: World, kind: string, remark: Remark) {
  return {
    id: remark.id,
    node_id: `${kind}_${remark.id}`,
    user: userJson(remark.author),
    author_association: associationOf(world, remark.author),
    body: remark.body,
    created_at: remark.createdAt,
    updated_at: remark.lastEdit?.at ?? remark.createdAt,
  };
}

export function issueJson(world: World, issue: Issue) {
  const { number, title, state } = issue;
  const links = { url: `${world.repoUrl}/pulls/${number}`, html_url: pageOf(world, issue) };
  return {
    ...remarkJson(world, isPull(issue) ? 'PR' : 'I', issue),
    ...{ number, title, state, body: issue.body || null, labels: [], comments: issue.comments.length },
    url: `${world.repoUrl}/issues/${number}`,
    html_url: links.html_url,
    pull_request: isPull(issue) ? links : undefined,
  };
}

export function issueCommentJson(world: World, issue: Issue, comment: Remark) {
  return {
    ...remarkJson(world, 'IC', comment),
    url: `${world.repoUrl}/issues/comments/${comment.id}`,
    html_url: `${pageOf(world, issue)}#issuecomment-${comment.id}`,
    issue_url: `${world.repoUrl}/issues/${issue.number}`,
  };
}

/** A pull request as lists give it. */
export function pullJson(world: World, pull: Pull) {
  const end = (owner: string, ref: string, sha: string) => {
    return { label: `${owner}:${ref}`, ref, sha, user: userJson(owner), repo: repositoryJson(world, owner) };
  };
  const { pull_request: links, comments: _, ...common } = issueJson(world, pull);
  return {
    ...common,
    ...links,
    draft: pull.draft,
    merge_commit_sha: pull.mergeSha ?? null,
    head: end(pull.fork ? pull.author : world.hosting.owner, pull.branch, pull.headSha),
    base: end(world.hosting.owner, pull.baseRef, pull.baseSha),
  };
}

export function fullPullJson(world: World, pull: Pull) {
  const files = [...world.repository.diff(pull.mergeBase, pull.headSha).values()];
  return {
    ...pullJson(world, pull),
    merged: pull.merged,
    mergeable: pull.mergeSha !== undefined,
    comments: pull.comments.length,
    commits: world.repository.between(pull.mergeBase, pull.headSha).length,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}

export function fileJson({ blob, path, previousPath, status, additions, deletions, patch }: ChangedFile) {
  const counts = { additions, deletions, changes: additions + deletions };
  return { sha: blob, filename: path, previous_filename: previousPath, status, ...counts, patch };
}

export function gitCommitJson({ sha, tree, parents, author, date, message }: Commit) {
  const person = { name: author, email: emailOf(author), date };
  const links = { tree: { sha: tree }, parents: parents.map((parent) => ({ sha: parent })) };
  return { sha, message, author: person, committer: person, ...links };
}

export function commitJson(world: World, described: Commit) {
  const { sha, parents, ...commit } = gitCommitJson(described);
  return { sha, parents, commit, author: userJson(described.author), html_url: `${world.htmlUrl}/commit/${sha}` };
}

/** As on GitHub, a fork's run names no pull request. */
export function runJson(world: World, { id, event, workflowPath, headSha, headBranch, pull }: WorkflowRun) {
  const own = pull && !pull.fork ? [pull] : [];
  return {
    ...{ id, event, path: workflowPath, head_sha: headSha, head_branch: headBranch, run_attempt: 1 },
    html_url: `${world.htmlUrl}/actions/runs/${id}`,
    repository: repositoryJson(world),
    head_repository: repositoryJson(world, pull?.fork ? pull.author : undefined),
    pull_requests: own.map(({ number, branch, headSha: sha, baseRef, baseSha }) => {
      return { number, head: { ref: branch, sha }, base: { ref: baseRef, sha: baseSha } };
    }),
  };
}
