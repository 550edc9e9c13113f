import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { oneLine, printable, truncate } from '../base/text.js';
import { childEnvironment } from '../system/child-environment.js';
import { stopTree, TREE_VARIABLE } from '../system/process-tree.js';
import { endsWithin } from './time-limit.js';

const KEPT_OUTPUT = 20_000;

export interface InstallStep {
  command: [program: string, ...args: string[]];
  env?: Record<string, string>;
  timeoutMs: number;
  /** Ends the step early, given its output so far. */
  isHopeless?: (output: string) => boolean;
  signal: AbortSignal | undefined;
}

/** Runs a command to its end. Resolves to what went wrong, in a line, or to `undefined` when all went well. */
export async function runStep(step: InstallStep): Promise<string | undefined> {
  const { command, env, timeoutMs, isHopeless, signal } = step;
  const [program, ...args] = command;
  signal?.throwIfAborted();
  const tree = randomUUID();
  const child = spawn(program, args, {
    env: { ...childEnvironment(), ...env, [TREE_VARIABLE]: tree },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));

  let output = '';
  const { promise: interrupted, interrupt } = interruption();
  const collect = (chunk: Buffer) => {
    output = (output + chunk.toString()).slice(-KEPT_OUTPUT);
    if (isHopeless?.(output)) interrupt();
  };
  child.stdout.on('data', collect);
  child.stderr.on('data', collect);
  child.on('error', ({ message }) => (output += `\n${message}`));
  signal?.addEventListener('abort', interrupt);
  const inTime = await endsWithin(Promise.race([exited, interrupted]), timeoutMs);
  signal?.removeEventListener('abort', interrupt);

  const succeeded = child.exitCode === 0;
  if (child.pid && child.exitCode === null) await stopTree(child.pid, tree);
  signal?.throwIfAborted();
  if (succeeded) return undefined;
  return inTime ? complaintIn(output) : `it did not finish within ${timeoutMs / 1000} s`;
}

function interruption(): { promise: Promise<void>; interrupt: () => void } {
  let interrupt = () => {};
  const promise = new Promise<void>((resolve) => (interrupt = () => resolve()));
  return { promise, interrupt };
}

function complaintIn(output: string): string {
  const lines = printable(output).split('\n').map(oneLine).filter(Boolean);
  return truncate(
    lines.find((line) => /^(?:E|\w*Error):/.test(line)) ?? lines.at(-1) ?? 'it failed without a word',
    200,
  );
}
