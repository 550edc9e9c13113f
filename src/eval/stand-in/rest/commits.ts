import { ApiError, found } from '../api-error.js';
import type { Commit } from '../history.js';
import { plainGit } from '../plain-git.js';
import { type Call, ok, paged, type Reply, route } from '../route.js';
import type { World } from '../world.js';
import { commitJson, fileJson, gitCommitJson } from './shapes.js';

const MAX_FILES = 300;
const MAX_COMMITS = 250;
const MAX_DIFF_LINES = 20_000;
const MAX_DIFF_BYTES = 1024 * 1024;
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

export function commitOf({ repository }: World, name: string, missing = new ApiError(404, 'Not Found')): Commit {
  const sha = repository.find(name);
  if (!sha) throw missing;
  return found(repository.describe(sha));
}

export function wantsDiff({ headers }: Call): boolean {
  return /\bdiff\b/.test(headers.accept ?? '');
}

export function diffReply({ world: { repository } }: Call, from: string, to: string): Reply {
  const diff = plainGit(repository.folder, ['diff', '--find-renames', from, to]);
  const tooLong = diff.length > MAX_DIFF_BYTES || diff.toString().split('\n').length > MAX_DIFF_LINES;
  if (tooLong || repository.diff(from, to).size > MAX_FILES) {
    const errors = [{ resource: 'PullRequest', field: 'diff', code: 'too_large' }];
    throw new ApiError(406, 'Sorry, the diff exceeded the maximum size.', errors);
  }
  return { status: 200, body: diff, headers: { 'content-type': 'application/vnd.github.diff; charset=utf-8' } };
}

function filesJson({ repository }: World, from: string, to: string) {
  return [...repository.diff(from, to).values()].slice(0, MAX_FILES).map(fileJson);
}

function compare(call: Call): Reply {
  const { world, url } = call;
  const [baseName = '', headName] = call.param('range').split('...');
  const base = commitOf(world, baseName);
  const head = commitOf(world, found(headName));
  const mergeBase = found(world.repository.mergeBase(base.sha, head.sha));
  if (wantsDiff(call)) return diffReply(call, mergeBase, head.sha);
  const ahead = world.repository.between(base.sha, head.sha);
  const behind = world.repository.between(head.sha, base.sha);
  const shape = (commit: Commit) => commitJson(world, commit);
  const page = url.searchParams.has('page') || url.searchParams.has('per_page') ? paged(call, ahead, shape) : undefined;
  const statuses = behind.length > 0 ? ['behind', 'diverged'] : ['identical', 'ahead'];
  const body = {
    status: statuses[Math.sign(ahead.length)],
    ahead_by: ahead.length,
    behind_by: behind.length,
    total_commits: ahead.length,
    base_commit: shape(base),
    merge_base_commit: shape(commitOf(world, mergeBase)),
    commits: page?.body ?? ahead.slice(-MAX_COMMITS).map(shape),
    files: Number(url.searchParams.get('page')) > 1 ? undefined : filesJson(world, mergeBase, head.sha),
  };
  return { status: 200, body, headers: page?.headers };
}

export const COMMIT_ROUTES = [
  route('GET ~/compare/{range*}', 'contents', compare),

  route('GET ~/commits/{ref}', 'contents', ({ world, param }) => {
    const commit = commitOf(world, param('ref'), new ApiError(422, `No commit found for SHA: ${param('ref')}`));
    return ok({ ...commitJson(world, commit), files: filesJson(world, commit.parents[0] ?? EMPTY_TREE, commit.sha) });
  }),

  route('GET ~/git/commits/{sha}', 'contents', ({ world, param }) => ok(gitCommitJson(commitOf(world, param('sha'))))),

  route('GET ~/git/ref/{ref*}', 'contents', ({ world, param }) => {
    const ref = `refs/${param('ref')}`;
    return ok({ ref, object: { type: 'commit', sha: commitOf(world, ref).sha } });
  }),
];
