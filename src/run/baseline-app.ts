import { join, resolve } from 'node:path';
import { installsPackages } from '../app/installed-packages.js';
import { tryGit } from '../git/git.js';
import { Scratch } from '../scratch/scratch.js';
import { within } from '../system/paths.js';
import { objectionToRunning } from './checkout-guard.js';
import type { RunContext } from './supervise.js';

const PAGE_PART = /\.(?:html?|[cm]?js|css|wasm)$/i;

/** Whether the settings say how to make the app from the repository's files alone. */
export async function canBuildBase(context: RunContext): Promise<boolean> {
  const { settings, pull, workspace } = context;
  if (settings.baseline !== 'auto' || !(pull ?? settings.base) || objectionToRunning(pull)) return false;
  const folder = resolve(settings.workingDirectory ?? '.');
  if (within(workspace, folder) === undefined) return false;
  if (settings.serve === undefined) return settings.start !== undefined;
  const served = within(workspace, resolve(folder, settings.serve));
  return served !== undefined && (settings.setup !== undefined || isTracked(served, context));
}

/** What an earlier step built is not in the base's commit, whose pages would be broken without it. */
async function isTracked(folder: string, { workspace, settings, pull }: RunContext): Promise<boolean> {
  const list = async (...options: string[]) =>
    (await tryGit(workspace, ['ls-files', '-z', ...options, '--', folder || '.']))?.split('\0').filter(Boolean) ?? [];
  // On a developer's machine, a file that git does not ignore is one that the change adds.
  const others = await (pull ? list('--others') : list('--others', '--ignored', '--exclude-standard'));
  const isBuilt = (path: string) =>
    PAGE_PART.test(path) &&
    !path.split('/').includes('node_modules') &&
    within(settings.out, join(workspace, path)) === undefined;
  return !others.some(isBuilt) && (await list()).length > 0;
}

/** Builds and starts the app as it is at a commit, for as long as `use` takes. */
export async function withBaseApp<T>(
  commit: string,
  context: RunContext,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const scratch = await Scratch.at(commit, context);
  const app = scratch.app();
  try {
    const commands = [context.settings.setup, context.settings.start].filter((command) => command !== undefined);
    if (commands.length > 0 && !commands.some(installsPackages)) await scratch.copyPackages();
    return await use(await app.open(context.signal));
  } finally {
    await app.stop();
    await scratch.close();
  }
}
