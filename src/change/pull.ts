import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';
import { tryGit } from '../git/git.js';
import { explainFailure, statusOf } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget } from '../github/target.js';
import type { Change } from './change.js';
import type { Checkout } from './checkout.js';
import { fetchCommits } from './fetch.js';
import type { Server } from './fetch.js';
import { readFromApi } from './from-api.js';
import { readFromGit } from './from-git.js';
import type { Store } from './store.js';

export interface Pull extends Pick<PullRequestTarget, 'number' | 'headSha' | 'baseSha' | 'baseRef'> {
  github: GitHub;
  target: Server;
}

export async function readPull(
  store: Store,
  checkout: Checkout | undefined,
  pull: Pull,
  { token, log }: { token?: string; log: Log },
): Promise<Omit<Change, 'close'>> {
  const { github, target, number, headSha } = pull;
  const { tip, mergeBase } = await forkOfPull(checkout, pull);
  const revisions = { head: headSha, mergeBase, tip };
  const remote = { server: target, origin: checkout?.origin, token, log };
  if (await fetchCommits(store, [headSha, mergeBase, tip], remote)) {
    return { headSha, mergeBase, ...(await readFromGit(store, revisions)) };
  }
  log.info("The pull request's commits could not be fetched. Reading them through GitHub's API.");
  return { headSha, mergeBase, ...(await readFromApi(github, number, store, revisions).catch(refuse)) };
}

/** The base branch's tip, and where the pull request left it. */
export function forkOfPull(checkout: Checkout | undefined, pull: Pull): Promise<{ tip: string; mergeBase: string }> {
  return forkPoint(pull).catch(async (error: unknown) => (await localForkPoint(checkout, pull)) ?? refuse(error));
}

/** An event's base commit can be out of date. It counts only once the branch is gone, or has taken in the head. */
async function forkPoint({ github, baseRef, baseSha, headSha }: Pull) {
  try {
    const point = await github.forkPoint(baseRef, headSha);
    if (point.mergeBase !== headSha) return point;
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
  }
  return github.forkPoint(baseSha, headSha);
}

async function localForkPoint(checkout: Checkout | undefined, { baseSha, headSha }: Pull) {
  if (!checkout || checkout.isShallow) return undefined;
  const mergeBase = (await tryGit(checkout.root, ['merge-base', '--end-of-options', baseSha, headSha]))?.trim();
  return mergeBase ? { tip: baseSha, mergeBase } : undefined;
}

function refuse(error: unknown): never {
  if (statusOf(error) === undefined) throw error;
  throw new SetupError(`The pull request's diff could not be read: ${explainFailure(error, 'contents: read')}`);
}
