import { forkOfBranch } from '../change/branch.js';
import { findCheckout } from '../change/checkout.js';
import { git } from '../git/git.js';

/** How many lines the checked-out branch adds or edits. Throws if it has no base. */
export async function branchSize(
  workspace: string,
  base: string | undefined,
  signal: AbortSignal,
): Promise<number | undefined> {
  const checkout = await findCheckout(workspace);
  if (!checkout) return undefined;
  const { mergeBase } = await forkOfBranch(checkout, base);
  // Unlike `git diff`, this leaves the user's index alone.
  const files = await git(checkout.root, ['diff-index', '--numstat', '--find-renames', mergeBase, '--'], { signal });
  return (files.match(/^\d+/gm) ?? []).reduce((sum, added) => sum + Number(added), 0);
}
