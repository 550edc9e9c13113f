import { cp, mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import { headCommit } from '../git/git.js';
import { removeTemporary } from '../system/busy-files.js';
import { findCheckout } from './checkout.js';
import { fetchCommits } from './fetch.js';
import type { ChangeOptions } from './open.js';
import { Store } from './store.js';

const SUBMODULE_MODE = '160000';

export interface Worktree {
  folder: string;
  /** Runs git in it, with nobody's configuration, hooks or filters. */
  git(args: readonly string[], input?: string): Promise<Buffer>;
  close(): Promise<void>;
}

/** Checks a commit out in a temporary folder. It belongs to a store, so the user's repository learns nothing of it. */
export async function openWorktree(commit: string, options: ChangeOptions): Promise<Worktree> {
  const { workspace, pull, token, log, signal } = options;
  const checkout = await findCheckout(workspace);
  // A filtered clone would seem to have commits whose files it lacks.
  const store = await Store.open(pull && checkout?.isPartial ? undefined : checkout, signal);
  let parent: string | undefined;
  async function close(): Promise<void> {
    await store.close();
    if (parent) await removeTemporary(parent);
  }
  try {
    if (pull && !(await fetchCommits(store, [commit], { server: pull.target, origin: checkout?.origin, token, log }))) {
      throw new SetupError('Its commit could not be fetched. Check out with `fetch-depth: 2`.');
    }
    parent = await realpath(await mkdtemp(join(tmpdir(), 'outrider-base-')));
    const folder = join(parent, 'base');
    await store.git(['worktree', 'add', '--quiet', '--detach', folder, commit]);
    for (const [path, { mode, id }] of await store.tree(commit)) {
      if (mode === SUBMODULE_MODE) await borrowSubmodule(join(workspace, path), id, join(folder, path));
    }
    const inside = ['-C', folder, '--git-dir', join(store.folder, 'worktrees', 'base'), '--work-tree', folder];
    return { folder, close, git: (args, input) => store.git([...inside, ...args], input) };
  } catch (error) {
    await close();
    throw error;
  }
}

async function borrowSubmodule(from: string, commit: string, to: string): Promise<void> {
  if ((await headCommit(from)) !== commit) return;
  await cp(from, to, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
}
