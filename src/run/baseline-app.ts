import { join, resolve } from 'node:path';
import type { App } from '../app/app.js';
import { installsPackages } from '../app/installed-packages.js';
import { messageOf } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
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

/** Hands `use` the base's address: `baseline-url`, or else the app as it is at a commit, started in the head's place. */
export async function withBaseApp<T>(
  head: App,
  findCommit: () => Promise<string>,
  context: RunContext,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const { settings, log } = context;
  if (settings.baselineUrl) {
    log.info(`Comparing with ${settings.baselineUrl}`);
    return use(settings.baselineUrl);
  }
  const commit = await findCommit();
  log.info(`Comparing with the base, ${commit.slice(0, 7)}`);
  // The two may need the same port, database or lock file.
  await head.stop();
  const scratch = await Scratch.at(commit, context);
  const app = scratch.app();
  try {
    const commands = [settings.setup, settings.start].filter((command) => command !== undefined);
    if (commands.length > 0 && !commands.some(installsPackages)) await scratch.copyPackages();
    return await use(await app.open(context.signal));
  } finally {
    await app.stop();
    await scratch.close();
  }
}

/** A failed command's message ends with its output, of which the last lines say most. */
export function failureInBrief(error: unknown): string {
  const [cause = '', ...output] = messageOf(error).split('\n');
  return truncate(oneLine([cause, ...output.slice(-2)].join(' ')), 340);
}
