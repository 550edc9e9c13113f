import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir, totalmem } from 'node:os';
import { dirname, resolve } from 'node:path';
import { count } from '../../base/text.js';
import { headCommit, repositoryRoot, tryGit } from '../../git/git.js';
import { fail, ok, warn } from './row.js';
import type { Verdict } from './row.js';

const GB = 1024 ** 3;
const size = (bytes: number) => (bytes < GB ? `${Math.round(bytes / 1024 ** 2)} MB` : `${(bytes / GB).toFixed(1)} GB`);

export function checkNode(version = process.versions.node): Verdict {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19)
    ? ok(version)
    : fail(`${version} is too old.`, 'Install Node 20.19 or later.');
}

export async function checkGit(folder: string): Promise<Verdict> {
  const version = /\d+(?:\.\d+)+/.exec((await tryGit(folder, ['--version'])) ?? '')?.[0];
  const loss = 'A scout works, but nothing can be reviewed or compared with a base branch.';
  if (!version) return warn(`Not found. ${loss}`, 'Install git, and put it on PATH.');
  if (!(await repositoryRoot(folder)))
    return warn(`This folder is not a repository. ${loss}`, 'Run "git init" and commit.');
  return (await headCommit(folder)) ? ok(version) : warn(`There is no commit yet. ${loss}`, 'Make a first commit.');
}

export function checkDisk(out: string): Verdict {
  let folder = resolve(out);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const places = [
    [folder, 'Set "out" to a folder that you can write to.'],
    [tmpdir(), 'Set TMPDIR to a folder that you can write to.'],
  ] as const;
  for (const [path, fix] of places) if (!isWritableFolder(path)) return fail(`${path} is not a writable folder.`, fix);
  const spaces = places.map(([path]) => ({ path, stats: statfsSync(path) }));
  const { path, free } = spaces
    .map((space) => ({ path: space.path, free: space.stats.bavail * space.stats.bsize }))
    .reduce((least, next) => (next.free < least.free ? next : least));
  return judgeSpace(path, free);
}

export function judgeSpace(path: string, free: number): Verdict {
  if (free >= GB) return ok(`${size(free)} free`);
  const verdict = free < GB / 10 ? fail : warn;
  return verdict(
    `Only ${size(free)} is free at ${path}.`,
    'Free 1 GB, for the browser, screenshots and a build of the base branch.',
  );
}

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function thisMachine(): { cores: number; memory: number } {
  return { cores: availableParallelism(), memory: Math.min(totalmem(), process.constrainedMemory() || Infinity) };
}

/** A rule of thumb: half a gigabyte a page, after one for the app and the browser. */
export function checkWorkers(workers: number, { cores, memory } = thisMachine()): Verdict {
  const suiting = Math.max(1, Math.min(cores + 1, Math.floor((memory - GB) / (GB / 2))));
  const machine = `${count(cores, 'core')} and ${size(memory)} of memory`;
  return workers <= suiting
    ? ok(`${count(workers, 'page')} at once, on ${machine}`)
    : warn(
        `${workers} pages at once are too many for ${machine}: slow pages may be reported as stuck.`,
        `Set "workers" to ${suiting}.`,
      );
}
