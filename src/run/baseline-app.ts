import { realpathSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../app/app.js';
import type { Log } from '../base/log.js';
import { messageOf } from '../base/setup-error.js';
import type { ChangeOptions } from '../change/open.js';
import { openWorktree } from '../change/worktree.js';
import { tryGit } from '../git/git.js';
import type { Settings } from '../settings/settings.js';
import { objectionToRunning } from './checkout-guard.js';
import type { RunContext } from './supervise.js';

/** Removing installed packages can take longer than a cancelled run has to write its report. */
const CANCELLED_WAIT_MS = 1500;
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
  repository: ChangeOptions,
  { settings, workspace, log, signal }: RunContext,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const worktree = await openWorktree(commit, repository);
  const { folder } = worktree;
  const quiet: Log = {
    debug: (line) => log.debug(line),
    info: (line) => log.debug(line),
    warning: (line) => log.debug(line),
  };
  const app = new App(movedTo(folder, settings, workspace), quiet, { GITHUB_WORKSPACE: folder });
  try {
    return await use(await app.open(signal));
  } finally {
    await app.stop();
    const removing = worktree
      .close()
      .catch((error: unknown) => log.debug(`${folder} was not removed: ${messageOf(error)}`));
    await (signal.aborted ? Promise.race([removing, sleep(CANCELLED_WAIT_MS)]) : removing);
  }
}

/** A path or command that names the workspace would build the head again, and in the user's checkout. */
function movedTo(worktree: string, settings: Settings, workspace: string): Settings {
  const folder = resolve(settings.workingDirectory ?? '.');
  const move = (path: string) => join(worktree, within(workspace, path) ?? '');
  const moveIn = (command: string | undefined) =>
    command?.split(resolve(workspace)).reduce((done, rest) => {
      const isWholePath = !/[\w.-]$/.test(done) && !/^[\w.-]/.test(rest);
      return done + (isWholePath ? worktree : resolve(workspace)) + rest;
    });
  return {
    ...settings,
    workingDirectory: move(folder),
    serve: settings.serve && move(resolve(folder, settings.serve)),
    setup: moveIn(settings.setup),
    start: moveIn(settings.start),
  };
}

/** The path from a folder to something in it; undefined for what lies outside. */
function within(folder: string, path: string): string | undefined {
  const isInside = (way: string) => !isAbsolute(way) && way.split(sep)[0] !== '..';
  return [relative(folder, path), relative(real(folder), real(path))].find(isInside);
}

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
