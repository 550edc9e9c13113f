import { SetupError } from '../base/setup-error.js';
import { parentsOfHead } from '../git/git.js';
import { forkOfBranch } from './branch.js';
import { findCheckout } from './checkout.js';
import type { ChangeOptions } from './open.js';
import { forkOfPull } from './pull.js';

/** The commit that differs from the workspace by this change alone. */
export async function findBaseCommit({ workspace, base, pull }: ChangeOptions): Promise<string> {
  const checkout = await findCheckout(workspace);
  if (pull) {
    // A merge holds the base branch's newer commits too, and their defects are not the pull request's.
    const [first, second] = await parentsOfHead(workspace);
    return first && second === pull.headSha ? first : (await forkOfPull(checkout, pull)).mergeBase;
  }
  if (!checkout) throw new SetupError(`${workspace} is not in a git repository.`);
  return (await forkOfBranch(checkout, base)).mergeBase;
}
