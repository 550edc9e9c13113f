import { messageOf } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
import { findCheckout } from '../change/checkout.js';
import { credentialsFor, remotesOf } from '../change/fetch.js';
import type { Fix } from '../findings/fix.js';
import { git } from '../git/git.js';
import type { SourceContext } from '../source/context.js';
import type { WorkingCopy } from './working-copy.js';

const AUTHOR = ['-c', 'user.name=Outrider', '-c', 'user.email=outrider@invalid'];

/** Commits the edits on top of the head, and pushes that to a branch of its own. It never overwrites one. */
export async function pushFix({ id, title }: Fix, copy: WorkingCopy, context: SourceContext): Promise<string> {
  const { workspace, pull, settings, signal } = context;
  const { scratch } = copy;
  if (scratch.uncommitted.length > 0) throw new Error('the fix rests on changes that are not committed.');
  const { origin } = (await findCheckout(workspace)) ?? {};
  const [remote] = pull ? remotesOf({ server: pull.target, origin }) : [origin];
  if (!remote) throw new Error('the repository has no remote named origin.');

  await scratch.git(['apply', '--cached', '--whitespace=nowarn', '-'], await copy.patch());
  const tree = String(await scratch.git(['write-tree'])).trim();
  const message = `Fix: ${truncate(oneLine(title), 100)}`;
  const commit = String(await scratch.git([...AUTHOR, 'commit-tree', tree, '-p', 'HEAD'], message)).trim();
  const branch = `outrider/fix-${id}`;
  const env = pull ? credentialsFor({ server: pull.target, token: settings.githubToken }) : {};
  try {
    await git(scratch.folder, ['push', '--quiet', '--no-verify', '--', remote, `${commit}:refs/heads/${branch}`], {
      env,
      signal,
    });
  } catch (error) {
    const said = messageOf(error);
    if (/fetch first|non-fast-forward/.test(said))
      throw new Error(`\`${branch}\` exists. Delete it, and ask again.`, { cause: error });
    throw pull && /\b403\b|denied/i.test(said)
      ? new Error('the job needs `contents: write`.', { cause: error })
      : error;
  }
  return branch;
}
