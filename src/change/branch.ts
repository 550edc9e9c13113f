import { existsSync } from 'node:fs';
import { copyFile, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import { git, headCommit, tryGit } from '../git/git.js';
import type { Change } from './change.js';
import type { Checkout } from './checkout.js';
import { readFromGit } from './from-git.js';
import type { Store } from './store.js';

const USUAL_BASES = ['origin/HEAD', 'main', 'master'];

/** The checked-out branch, with its uncommitted edits to tracked files, against its merge base with `base`. */
export async function readBranch(store: Store, checkout: Checkout, base?: string): Promise<Omit<Change, 'close'>> {
  const { root, isPartial } = checkout;
  const { headSha, tip, mergeBase } = await forkOfBranch(checkout, base);
  // Comparing makes a filtered clone download the old versions, which the store cannot do for it.
  if (isPartial) await tryGit(root, ['diff', '--shortstat', mergeBase, '--'], { signal: store.signal });
  const head = await workingTree(store, checkout);
  return { headSha, mergeBase, ...(await readFromGit(store, { head, mergeBase, tip })) };
}

/** Where the checked-out branch left `base`. */
export async function forkOfBranch({ root, isShallow }: Checkout, base: string | undefined) {
  const headSha = await headCommit(root);
  if (!headSha) throw new SetupError('This repository has no commit yet. Commit something, then review a branch.');
  const { name, tip } = await findBase(root, base);
  const mergeBase = (await tryGit(root, ['merge-base', tip, headSha]))?.trim();
  if (!mergeBase) {
    throw new SetupError(
      isShallow
        ? `This clone is too shallow to show where the branch left ${name}. Run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.`
        : `This branch has no history in common with ${name}. Name the branch that it started from with \`--base\`.`,
    );
  }
  return { headSha, tip, mergeBase };
}

async function findBase(root: string, base: string | undefined): Promise<{ name: string; tip: string }> {
  for (const name of (base ? [base] : USUAL_BASES).flatMap((usual) => [usual, `origin/${usual}`])) {
    const tip = await tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
    if (tip) return { name, tip: tip.trim() };
  }
  throw new SetupError(
    base
      ? `There is no branch or commit "${base}" here. Check the spelling of \`--base\`, or fetch that branch first.`
      : 'There is no origin/HEAD, main or master to compare with. Name the base branch with `--base`.',
  );
}

/** Writes the tracked files, as they are on disk, to a tree in the store. The user's index is only copied. */
async function workingTree(store: Store, { root, index }: Checkout): Promise<string> {
  const copy = join(store.folder, 'index');
  if (existsSync(index)) {
    await copyFile(index, copy);
    // Git tells by the index's own time which entries may hide an edit.
    const { atime, mtimeMs } = await stat(index);
    await utimes(copy, atime, Math.floor(mtimeMs / 1000));
  }
  const options = {
    env: { GIT_INDEX_FILE: copy, GIT_OBJECT_DIRECTORY: join(store.folder, 'objects') },
    signal: store.signal,
  };
  const config = ['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false'];
  await git(root, [...config, 'add', '--update'], options);
  return (await git(root, [...config, 'write-tree', '--missing-ok'], options)).trim();
}
