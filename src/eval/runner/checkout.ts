import { plainGit } from '../stand-in/plain-git.js';

const ALL_BRANCHES = '+refs/heads/*:refs/remotes/origin/*';

/** Leaves a folder as `actions/checkout` does: on the branch if the ref is one, else detached. */
export function checkOut(folder: string, origin: string, { sha, ref }: { sha: string; ref: string }, depth: number) {
  const git = (...args: string[]) => plainGit(folder, args);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const tracking = branch ? `origin/${branch}` : /^refs\/(pull\/.+)/.exec(ref)?.[1];
  git('init', '--quiet', '--template=');
  git('config', 'remote.origin.url', origin);
  git('config', 'remote.origin.fetch', ALL_BRANCHES);
  const extent = depth > 0 ? [`--depth=${depth}`, 'origin'] : ['origin', ALL_BRANCHES];
  git('fetch', '--quiet', '--no-tags', ...extent, tracking ? `+${sha}:refs/remotes/${tracking}` : sha);
  git('checkout', '--quiet', '--force', ...(branch ? ['-B', branch] : ['--detach']), sha);
}
