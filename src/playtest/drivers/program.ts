import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { childEnvironment } from '../../system/child-environment.js';
import { asCmdLine } from '../../system/cmd-line.js';
import {
  isRunnable,
  killWhenWeDie,
  membersOf,
  readIfPossible,
  stopChild,
  TREE_VARIABLE,
} from '../../system/process-tree.js';
import { posixShell } from '../../system/shell-command.js';

const DRAIN_MS = 300;
/** A player types what it likes, so the program gets no credential and none of the runner's files. */
const WITHHELD =
  /TOKEN|SECRET|PASSW|CREDENTIAL|(?:^|_)(?:KEY|AUTH|DSN|PAT)(?:_|$)|APIKEY|^(?:GITHUB|ACTIONS|OUTRIDER)_/i;
const PLAIN = { TERM: 'dumb', NO_COLOR: '1', PAGER: 'cat', COLUMNS: '100', LINES: '1000', PYTHONUNBUFFERED: '1' };

export interface Exit {
  code: number | null;
  description: string;
}

/** What Linux tells of a program's processes. */
export interface Vitals {
  isComputing: boolean;
  /** One of them has asked to sleep, which waiting for input is not. */
  isSleeping: boolean;
  /** More is to come that is not the program's work: it is being started, or its output or exit is being passed on. */
  isInTransit: boolean;
  /** Undefined where the system does not count. */
  bytesRead: number | undefined;
}

/** A command on a terminal of its own, where there is one to be had, and else on pipes. */
export class Program {
  exit: Exit | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #tree = randomUUID();
  readonly #release: (() => void) | undefined;
  readonly #hasTerminal = canLendTerminal();
  #stopping: Promise<void> | undefined;

  constructor(command: string, cwd: string, onOutput: (chunk: string) => void) {
    const shell = posixShell();
    const passed = Object.entries(childEnvironment()).filter(([name]) => !WITHHELD.test(name));
    const env = { ...Object.fromEntries(passed), ...PLAIN, SHELL: shell, [TREE_VARIABLE]: this.#tree };
    const isWindows = process.platform === 'win32';
    const options = { cwd, env, detached: !isWindows, windowsHide: true };
    // C programs, among others, hold their output back unless it goes to a terminal.
    const child = this.#hasTerminal
      ? spawn('script', ['-qefc', `stty -echo cols 100 rows 1000\n${command}`, '/dev/null'], options)
      : spawn(isWindows ? asCmdLine(command) : command, { ...options, shell: isWindows || shell });
    this.#child = child;
    this.#release = child.pid === undefined ? undefined : killWhenWeDie(child.pid);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', onOutput);
    // A program that has closed its input is told by its silence or its exit.
    child.stdin.on('error', () => {});
    const closed = new Promise((resolve) => child.once('close', resolve));
    child.once('error', ({ message }) => (this.exit = { code: 127, description: `could not be run (${message})` }));
    child.once('exit', (code, signal) => {
      void Promise.race([closed, sleep(DRAIN_MS)]).then(() => (this.exit ??= exitOf(code, signal)));
    });
  }

  type(line: string): void {
    this.#child.stdin.write(`${line}\n`);
  }

  async vitals(): Promise<Vitals> {
    const { pid: root, exitCode, signalCode } = this.#child;
    const hasExited = exitCode !== null || signalCode !== null;
    if (root === undefined || process.platform !== 'linux')
      return { isComputing: false, isSleeping: false, isInTransit: hasExited, bytesRead: undefined };
    const pids = (await membersOf(root, this.#tree)).filter((pid) => pid !== root || !this.#hasTerminal);
    const read = (pid: number, file: string) => readIfPossible(`/proc/${pid}/${file}`);
    const counts = pids.map((pid) => Number(/rchar: (\d+)/.exec(read(pid, 'io'))?.[1]));
    return {
      isComputing: pids.some(isRunnable),
      isSleeping: pids.some((pid) => read(pid, 'wchan').includes('nanosleep')),
      isInTransit: hasExited || pids.length === 0 || (this.#hasTerminal && isRunnable(root)),
      // One that cannot be counted, such as a program that runs with its own group's rights, may be the reader.
      bytesRead:
        counts.length > 0 && counts.every((bytes) => bytes >= 0)
          ? counts.reduce((a, b) => a + b) || undefined
          : undefined,
    };
  }

  /** Ends the command and everything that it started. */
  stop(): Promise<void> {
    return (this.#stopping ??= this.#stop());
  }

  async #stop(): Promise<void> {
    await stopChild(this.#child, this.#tree);
    this.#release?.();
    for (const stream of this.#child.stdio) stream?.destroy();
  }
}

/** Only util-linux's `script` works without a terminal of its own. */
function canLendTerminal(): boolean {
  if (process.platform === 'win32') return false;
  const { status, stdout } = spawnSync('script', ['--version'], { encoding: 'utf8', env: childEnvironment() });
  return status === 0 && stdout.includes('util-linux');
}

/** A shell reports a signal as 128 and its number. */
function exitOf(code: number | null, signal: string | null): Exit {
  const name = signal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
  return { code, description: name ? `was ended by ${name}` : `exited with code ${code}` };
}
