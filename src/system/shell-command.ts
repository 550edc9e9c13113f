import { spawn } from 'node:child_process';
import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable, truncate } from '../base/text.js';
import { childEnvironment } from './child-environment.js';
import { asCmdLine } from './cmd-line.js';
import { killWhenWeDie, stopChild, TREE_VARIABLE } from './process-tree.js';

const KEPT_LINES = 30;
const LONGEST_LINE = 4000;
const OUTPUT_DRAIN_MS = 300;

export interface CommandOptions {
  cwd: string;
  /** A variable that is undefined here is not passed on. */
  env?: Record<string, string | undefined>;
  /** For a command that must not wait for someone to type. */
  hasNoInput?: boolean;
  onLine?(line: string): void;
}

export interface Ending {
  succeeded: boolean;
  /** "exited with code 3" */
  description: string;
}

export interface RunningCommand {
  /** Settles when the shell itself ends, whatever it left running. Never rejects. */
  ended: Promise<Ending>;
  lastOutput(): string;
  /** Ends the command and everything it started. */
  stop(): Promise<void>;
}

/** Starts a user's command in a shell, as the root of its own process tree. */
export function startCommand(command: string, options: CommandOptions): RunningCommand {
  const tree = randomUUID();
  const env = { ...childEnvironment(), ...options.env, [TREE_VARIABLE]: tree };
  // Some dev servers quit when their input ends, so it stays open.
  const child = spawnShell(command, { cwd: options.cwd, env, stdio: 'pipe', windowsHide: true });
  if (options.hasNoInput) child.stdin?.on('error', () => {}).end();
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    if (!stream) continue;
    readLines(stream, (line) => {
      if (lines.push(line) > KEPT_LINES) lines.shift();
      options.onLine?.(line);
    });
  }
  const release = child.pid === undefined ? undefined : killWhenWeDie(child.pid);
  return {
    ended: endingOf(child),
    lastOutput: () => lines.join('\n').trim(),
    async stop() {
      await stopChild(child, tree);
      release?.();
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}

/** Runs a command to its end, or stops it at its time limit or the signal. Nothing that it started outlives it. */
export async function runCommand(
  command: string,
  { milliseconds, signal, ...options }: CommandOptions & { milliseconds: number; signal: AbortSignal },
): Promise<Ending | 'timed-out' | 'cancelled'> {
  if (signal.aborted) return 'cancelled';
  const running = startCommand(command, { ...options, hasNoInput: true });
  const over = new AbortController();
  const limit = sleep(milliseconds, 'timed-out' as const, { signal: AbortSignal.any([signal, over.signal]) });
  const ending = await Promise.race([running.ended, limit.catch(() => 'cancelled' as const)]);
  over.abort();
  await running.stop();
  return ending;
}

export function posixShell(): string {
  return existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh';
}

function spawnShell(command: string, options: SpawnOptions): ChildProcess {
  if (process.platform === 'win32') return spawn(asCmdLine(command), { ...options, shell: true });
  return spawn(posixShell(), ['-e', '-c', command], {
    ...options,
    detached: true,
  });
}

function endingOf(child: ChildProcess): Promise<Ending> {
  const closed = new Promise((resolve) => child.once('close', resolve));
  return new Promise((resolve) => {
    child.once('error', (error) => resolve({ succeeded: false, description: `could not be run (${error.message})` }));
    child.once('exit', (code, signal) => {
      const description = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      // A background child may hold the pipes open for ever, so the last output gets only a moment to arrive.
      void Promise.race([closed, sleep(OUTPUT_DRAIN_MS)]).then(() => resolve({ succeeded: code === 0, description }));
    });
  });
}

/** Unlike readline, holds a bounded amount of a line that never ends. */
function readLines(stream: Readable, onLine: (line: string) => void): void {
  let pending = '';
  const emit = (line: string) => onLine(truncate(printable(line), LONGEST_LINE));
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const parts = (pending + chunk).split(/\r\n?|\n/);
    pending = (parts.pop() ?? '').slice(0, LONGEST_LINE * 2);
    parts.forEach(emit);
  });
  stream.on('end', () => pending && emit(pending));
}
