import { execFile, spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { programPath } from './program-path.js';

/** Marks every process of a tree, so that one that left its group and lost its parent is still found. */
export const TREE_VARIABLE = 'OUTRIDER_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 50;
const MOST_LISTING_BYTES = 64 * 1024 * 1024;

interface Process {
  pid: number;
  parent: number;
  group: number;
  marked: boolean;
}

/** Ends a child and everything that it started. */
export async function stopChild({ pid, exitCode, signalCode }: ChildProcess, tree: string): Promise<void> {
  // Windows soon gives the id of a process that has ended to another, and has no group that would keep it taken.
  const mayBeReused = process.platform === 'win32' && (exitCode !== null || signalCode !== null);
  if (pid !== undefined && !mayBeReused) await stopTree(pid, tree);
}

/** Asks a tree to end, and kills what is left a second later. `root` leads its own process group. */
export async function stopTree(root: number, tree: string): Promise<void> {
  if (process.platform === 'win32') {
    const args = ['/pid', String(root), '/T', '/F'];
    await promisify(execFile)(programPath('taskkill'), args, { windowsHide: true }).catch(() => {});
    return;
  }
  let members = await membersOf(root, tree, []);
  signalAll([-root, ...members], 'SIGTERM');
  for (let waited = 0; waited < GRACE_MS && members.length > 0; waited += POLL_MS) {
    await sleep(POLL_MS);
    members = await membersOf(root, tree, members);
  }
  signalAll([-root, ...members], 'SIGKILL');
}

/** Leaves a watcher that kills a process group if this process dies without cleaning up. Gives its release. */
export function killWhenWeDie(group: number): () => void {
  if (process.platform === 'win32') return () => {};
  const watcher = spawn('/bin/sh', ['-c', `read -r _; kill -9 -${group}`], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.on('error', () => {}).unref();
  return () => watcher.kill('SIGKILL');
}

function signalAll(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has already gone.
    }
  }
}

export async function membersOf(root: number, tree: string, known: readonly number[] = []): Promise<number[]> {
  const processes = process.platform === 'linux' ? fromProc(tree) : await fromPs(tree);
  const members = new Set(
    processes.filter(({ pid, group, marked }) => marked || group === root || known.includes(pid)).map(({ pid }) => pid),
  );
  for (const member of members) {
    for (const { pid, parent } of processes) if (parent === member) members.add(pid);
  }
  return [...members];
}

function fromProc(tree: string): Process[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = readIfPossible(`/proc/${pid}/stat`);
      const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      if (!stat || state === 'Z') return [];
      const marked = readIfPossible(`/proc/${pid}/environ`).includes(`${TREE_VARIABLE}=${tree}`);
      return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
    });
}

/** On Linux: whether any thread of a process has the processor, or waits for it or for the disk. */
export function isRunnable(pid: number): boolean {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    return threads.some((id) => /^State:\s+[RD]/m.test(readIfPossible(`/proc/${pid}/task/${id}/status`)));
  } catch {
    return false;
  }
}

export function readIfPossible(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return '';
  }
}

async function fromPs(tree: string): Promise<Process[]> {
  // On macOS, -E adds each process's environment to its command.
  const args = ['-A', '-ww', ...(process.platform === 'darwin' ? ['-E'] : []), '-o', 'pid=,ppid=,pgid=,stat=,command='];
  const listing = await promisify(execFile)('ps', args, { maxBuffer: MOST_LISTING_BYTES }).catch(() => ({
    stdout: '',
  }));
  // A value may hold line breaks, so a process's record lasts until the next begins.
  return listing.stdout.split(/\n(?= *\d+ +\d+ +\d+ +\S)/).flatMap((record) => {
    const [, pid, parent, group, state] = /^ *(\d+) +(\d+) +(\d+) +(\S)/.exec(record) ?? [];
    if (!state || state === 'Z') return [];
    const marked = record.includes(`${TREE_VARIABLE}=${tree}`);
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
  });
}
