import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stopChild } from '../../system/process-tree.js';

const AFTER_SIGINT_MS = 7500;
const AFTER_SIGTERM_MS = 2500;
const OUTPUT_GRACE_MS = 5000;

export interface StepProcess {
  entry: string;
  cwd: string;
  env: Record<string, string>;
  signal?: AbortSignal;
  onLine: (line: string) => void;
}

export interface Ending {
  /** Null if a signal ended it. */
  exitCode: number | null;
  killedBy: NodeJS.Signals | null;
}

/** Runs a step's entry point. Cancelling it sends SIGINT, then SIGTERM, then kills it, with a runner's delays. */
export async function runProcess({ entry, cwd, env, signal, onLine }: StepProcess): Promise<Ending> {
  signal?.throwIfAborted();
  // In a group of its own, a terminal's Ctrl-C reaches it only through `signal`.
  const child = spawn(process.execPath, [entry], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: !onWindows(),
  });
  const readers = [child.stdout, child.stderr].map((input) => createInterface({ input, crlfDelay: Infinity }));
  const drained = Promise.all(readers.map((reader) => once(reader.on('line', onLine), 'close')));
  const timers: NodeJS.Timeout[] = [];
  const cancel = () => {
    // Node cannot send Ctrl-C, and what it sends in its place would end the step alone.
    if (onWindows()) return killGroup(child);
    child.kill('SIGINT');
    timers.push(setTimeout(() => child.kill('SIGTERM'), AFTER_SIGINT_MS));
    timers.push(setTimeout(() => killGroup(child), AFTER_SIGINT_MS + AFTER_SIGTERM_MS));
  };
  signal?.addEventListener('abort', cancel, { once: true });
  try {
    await once(child, 'exit');
    // A process that the step left running may hold its output open.
    if (!(await Promise.race([drained, sleep(OUTPUT_GRACE_MS, false, { ref: false })]))) killGroup(child);
    return { exitCode: child.exitCode, killedBy: child.signalCode };
  } finally {
    signal?.removeEventListener('abort', cancel);
    for (const timer of timers) clearTimeout(timer);
    child.stdout.destroy();
    child.stderr.destroy();
  }
}

function onWindows() {
  return process.platform === 'win32';
}

function killGroup(child: ChildProcess) {
  if (onWindows()) return void stopChild(child, '');
  try {
    if (child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
