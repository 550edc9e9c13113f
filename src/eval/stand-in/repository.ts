import { appendFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Clock } from '../../base/clock.js';
import { History } from './history.js';
import { emailOf, gitTime, plainGit } from './plain-git.js';

/** New content by path. `null` deletes; `{ from }` renames; `{ mode }` writes an executable, link or submodule. */
export type Changes = Record<
  string,
  | string
  | Uint8Array
  | null
  | { from: string }
  | { mode: '100755' | '120000'; content: string }
  | { mode: '160000'; commit: string }
>;

export interface CommitOptions {
  message?: string;
  author?: string;
  /** The parent. By default the branch's tip, or the default branch for a new branch. Any other is a force-push. */
  from?: string;
}

export const DEFAULT_BRANCH = 'main';

const CONFIG = `[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
hideRefs = refs/forks
[gc]
auto = 0
`;

export function fullRef(branch: string): string {
  return branch.startsWith('refs/') ? branch : `refs/heads/${branch}`;
}

/** The repository as GitHub holds it: moving a branch here is a push. */
export class Repository extends History {
  /** For `git fetch`, which may be shallow and by SHA. */
  readonly url: string;

  constructor(
    folder: string,
    private readonly clock: Clock,
    private readonly onPush: (ref: string) => void,
  ) {
    super(folder);
    this.url = pathToFileURL(folder).href;
    mkdirSync(folder, { recursive: true });
    this.run(['init', '--bare', '--template=', `--initial-branch=${DEFAULT_BRANCH}`]);
    appendFileSync(join(folder, 'config'), CONFIG);
  }

  /** Commits to a branch, which is created if need be, and gives the new commit. */
  commit(branch: string, changes: Changes, options: CommitOptions = {}): string {
    const { message = 'Change files', author = 'author', from } = options;
    const ref = fullRef(branch);
    const parent = from ? this.sha(from) : (this.find(ref) ?? this.find(DEFAULT_BRANCH));
    const stream = [
      `commit ${ref}\nmark :1\ncommitter ${author} <${emailOf(author)}> ${gitTime(this.clock.now())}\n`,
      ...data(message),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(changes).flatMap(([path, change]) => fileCommand(quoted(path), change)),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    const sha = plainGit(this.folder, ['fast-import', '--force', '--quiet'], { input }).toString().trim();
    this.onPush(ref);
    return sha;
  }

  /** Points a branch at any commit: a push, forced if need be. */
  move(branch: string, to: string): string {
    const sha = this.sha(to);
    this.run(['update-ref', fullRef(branch), sha]);
    this.onPush(fullRef(branch));
    return sha;
  }

  remove(branch: string): void {
    this.run(['update-ref', '-d', fullRef(branch)]);
  }

  /** Copies a commit with its history from another repository on this machine, and gives its SHA. */
  fetch(folder: string, revision: string): string {
    const name = `${revision}^{commit}`;
    const sha = plainGit(folder, ['rev-parse', '--verify', '--end-of-options', name]).toString().trim();
    this.run(['-c', 'protocol.version=2', 'fetch', '--quiet', '--no-tags', pathToFileURL(resolve(folder)).href, sha]);
    return sha;
  }

  /** A commit on no branch that holds the files of `source`. */
  recommit(source: string, parents: readonly string[], message: string): string {
    return this.run(['commit-tree', `${source}^{tree}`, ...parents.flatMap((sha) => ['-p', sha]), '-m', message]);
  }

  /** The merge of two commits, on no branch; undefined if they conflict. */
  merged(base: string, head: string): string | undefined {
    const message = `Merge ${head} into ${base}`;
    if (this.mergeBase(base, head) === base) return this.recommit(head, [base, head], message);
    return this.inWorkTree(base, ['merge', '--no-ff', '-m', message, head]);
  }

  /** `head` replayed on `base`, on no branch; undefined if they conflict. */
  rebased(base: string, head: string): string | undefined {
    return this.inWorkTree(head, ['rebase', '--force-rebase', base]);
  }

  /** Deletes the commits that force-pushes left behind, as GitHub does sooner or later. */
  collectGarbage(): void {
    this.run(['gc', '--quiet', '--prune=now']);
    this.forgetAnswers();
  }

  private inWorkTree(commit: string, args: string[]) {
    const tree = `${this.folder}.work`;
    this.run(['worktree', 'add', '--detach', tree, commit]);
    try {
      this.run(args, tree);
      return this.run(['rev-parse', 'HEAD'], tree);
    } catch (error) {
      if (this.run(['ls-files', '--unmerged'], tree) === '') throw error;
      return undefined;
    } finally {
      this.run(['worktree', 'remove', '--force', tree]);
    }
  }

  private run(args: string[], cwd = this.folder) {
    const committer = { login: 'web-flow', at: this.clock.now() };
    return plainGit(cwd, args, { committer }).toString().trim();
  }
}

function fileCommand(path: string, change: Changes[string]) {
  if (change === null) return [`D ${path}\n`];
  if (typeof change === 'string' || change instanceof Uint8Array) return [`M 100644 inline ${path}\n`, ...data(change)];
  if ('from' in change) return [`R ${quoted(change.from)} ${path}\n`];
  if ('commit' in change) return [`M ${change.mode} ${change.commit} ${path}\n`];
  return [`M ${change.mode} inline ${path}\n`, ...data(change.content)];
}

function data(content: string | Uint8Array) {
  return [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
}

function quoted(path: string) {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
