import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../app/app.js';
import { copyInstalledPackages } from '../app/installed-packages.js';
import type { Log } from '../base/log.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { ChangeOptions } from '../change/open.js';
import { openWorktree } from '../change/worktree.js';
import type { Worktree } from '../change/worktree.js';
import { git, headCommit } from '../git/git.js';
import type { Settings } from '../settings/settings.js';
import { within } from '../system/paths.js';

/** Removing installed packages can take longer than a cancelled run has to write its report. */
const CANCELLED_WAIT_MS = 1500;
const NO_PACKAGES = ':(exclude,glob)**/node_modules/**';

export interface ScratchContext extends Pick<ChangeOptions, 'workspace' | 'pull' | 'log'> {
  settings: Settings;
  signal: AbortSignal;
}

export function repositoryOf({ workspace, settings, pull, log, signal }: ScratchContext): ChangeOptions {
  return { workspace, base: settings.base, pull, token: settings.githubToken, log, signal };
}

/** A throw-away checkout in which the user's commands can run. */
export class Scratch {
  readonly folder: string;
  readonly git: Worktree['git'];
  /** The run's settings, with their paths and commands moved here. */
  readonly settings: Settings;
  /** For every command that runs here. */
  readonly env: Record<string, string>;
  /** The files in which it differs from the commit that it was made from. */
  uncommitted: readonly string[] = [];
  readonly #worktree: Worktree;
  readonly #context: ScratchContext;

  static async at(commit: string, context: ScratchContext): Promise<Scratch> {
    return new Scratch(await openWorktree(commit, repositoryOf(context)), context);
  }

  /** The pull request's head, or else the workspace with all that is not committed yet. */
  static async ofHead(context: ScratchContext): Promise<Scratch> {
    const { pull, workspace } = context;
    const commit = pull?.headSha ?? (await headCommit(workspace));
    if (!commit) throw new SetupError(`${workspace} is not a git repository with a commit, so it cannot be copied.`);
    const scratch = await Scratch.at(commit, context);
    try {
      if (!pull) await scratch.#copyUncommitted();
      return scratch;
    } catch (error) {
      await scratch.close();
      throw error;
    }
  }

  private constructor(worktree: Worktree, context: ScratchContext) {
    const { settings, workspace } = context;
    const { folder } = worktree;
    this.folder = folder;
    this.git = (args, input) => worktree.git(args, input);
    this.#worktree = worktree;
    this.#context = context;
    const working = resolve(settings.workingDirectory ?? '.');
    const move = (path: string) => join(folder, within(workspace, path) ?? '');
    this.settings = {
      ...settings,
      workingDirectory: move(working),
      serve: settings.serve && move(resolve(working, settings.serve)),
      setup: settings.setup && this.moved(settings.setup),
      start: settings.start && this.moved(settings.start),
      program: settings.program && this.moved(settings.program),
    };
    // A package that was installed from the workspace would be imported from there, and pass for this version.
    const ofLanes = settings.verify.map((lane) => join(folder, lane.workingDirectory));
    const projects = [...new Set([folder, move(working), ...ofLanes])].filter(isPythonProject);
    const sources = [...projects.flatMap((project) => [join(project, 'src'), project]), process.env.PYTHONPATH];
    this.env = {
      GITHUB_WORKSPACE: folder,
      ...(projects.length > 0 && { PYTHONPATH: sources.filter(Boolean).join(delimiter) }),
    };
  }

  /** A command that names the workspace would work on the user's checkout. */
  moved(command: string): string {
    const workspace = resolve(this.#context.workspace);
    return command.split(workspace).reduce((done, rest) => {
      const isWholePath = !/[\w.-]$/.test(done) && !/^[\w.-]/.test(rest);
      return done + (isWholePath ? this.folder : workspace) + rest;
    });
  }

  /** Most workflows install in a step of their own, which this checkout has not been through. Tells whether it got any. */
  copyPackages(): Promise<boolean> {
    const { workspace, signal, log } = this.#context;
    return copyInstalledPackages(workspace, this.folder, signal).catch((error: unknown) => {
      log.debug(`The installed packages were not copied: ${messageOf(error)}`);
      return false;
    });
  }

  /** The app as it is here. What its commands print is logged for debugging only. The caller stops it. */
  app(): App {
    const debug = (line: string) => this.#context.log.debug(line);
    const quiet: Log = { debug, info: debug, warning: debug };
    return new App(this.settings, quiet, this.env);
  }

  /** Makes the files as they are now what `reset` returns to. */
  async seal(): Promise<void> {
    await this.git(['add', '--all', '--', '.', NO_PACKAGES]);
  }

  /** What git ignores is kept, and so are installed packages. */
  async reset(): Promise<void> {
    await this.git(['clean', '--force', '-d', '--quiet', '--exclude', 'node_modules']);
    await this.git(['checkout-index', '--all', '--force', '--index']);
  }

  async close(): Promise<void> {
    const { log, signal } = this.#context;
    const removing = this.#worktree
      .close()
      .catch((error: unknown) => log.debug(`${this.folder} was not removed: ${messageOf(error)}`));
    await (signal.aborted ? Promise.race([removing, sleep(CANCELLED_WAIT_MS)]) : removing);
  }

  async #copyUncommitted(): Promise<void> {
    const { workspace, settings } = this.#context;
    const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules'];
    const records = (await git(workspace, status)).split('\0');
    const isOwn = (path: string) =>
      path.split('/').includes('node_modules') || within(settings.out, join(workspace, path)) !== undefined;
    // A path that ends in a slash is another repository.
    this.uncommitted = records.map((record) => record.slice(3)).filter((path) => /[^/]$/.test(path) && !isOwn(path));
    for (const path of this.uncommitted) await rm(join(this.folder, path), { recursive: true, force: true });
    for (const path of this.uncommitted.filter((each) => existsSync(join(workspace, each)))) {
      await cp(join(workspace, path), join(this.folder, path), { recursive: true, verbatimSymlinks: true });
    }
  }
}

function isPythonProject(folder: string): boolean {
  return ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => existsSync(join(folder, name)));
}
