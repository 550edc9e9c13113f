import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Clock } from '../base/clock.js';
import { tryGit } from '../git/git.js';
import type { LaneAttempt } from './attempt.js';

/** A file system's clock is coarser than ours. */
const SLACK_MS = 20;

/** A tracked file that changed at some time between `from` and `to`. */
export interface FileChange {
  path: string;
  from: number;
  to: number;
}

/** Notices changes to a checkout's tracked files. Edits that were there before do not count. */
export class TrackedFiles {
  readonly changes: FileChange[] = [];
  readonly #root: string;
  readonly #clock: Clock;
  #seen: Map<string, string> | undefined;
  #seenAt = 0;
  #looking = Promise.resolve();

  constructor(root: string, clock: Clock) {
    this.#root = root;
    this.#clock = clock;
  }

  /** Adds what has changed since the last look. */
  look(): Promise<void> {
    return (this.#looking = this.#looking.then(() => this.#compare()));
  }

  async #compare(): Promise<void> {
    const [before, from] = [this.#seen, this.#seenAt];
    this.#seenAt = this.#clock.now();
    const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules'];
    const listed = await tryGit(this.#root, status);
    if (listed === undefined) return;
    const edited = listed.split('\0').flatMap((record) => record.slice(3) || []);
    const now = new Map<string, string>();
    for (const path of new Set([...edited, ...(before?.keys() ?? [])])) {
      const file = join(this.#root, path);
      const stats = await lstat(file).catch(() => undefined);
      now.set(path, stats?.isFile() ? await hashOf(file) : `${stats?.ctimeMs}`);
      if (!before || before.get(path) === now.get(path)) continue;
      this.changes.push({ path, from: stats?.ctimeMs ?? from, to: stats?.ctimeMs ?? this.#clock.now() });
    }
    this.#seen = now;
  }
}

/** The attempts that may have made a change: those that were running, and of them any whose command or output names the file. */
export function suspectsOf({ path, from, to }: FileChange, attempts: readonly LaneAttempt[]): LaneAttempt[] {
  const running = attempts.filter(({ began, ended }) => began <= to + SLACK_MS && from <= ended + SLACK_MS);
  if (running.length < 2) return running;
  const naming = running.filter(({ log }) => log?.lines.some((line) => line.includes(basename(path))));
  return naming.length > 0 ? naming : running;
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash).catch(() => undefined);
  return hash.digest('hex');
}
