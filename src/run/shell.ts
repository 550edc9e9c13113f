import { constants } from 'node:os';
import type { Log } from '../base/log.js';
import { messageOf, SetupError } from '../base/setup-error.js';

export const EXIT = { passed: 0, gateFailed: 1, couldNotRun: 2 } as const;

/** The runner kills a cancelled job after ten seconds. */
const LAST_MOMENT_MS = 8000;

/**
 * What the Action and the command line share: signals become a cancellation, any error becomes a message,
 * and the process ends with the work's exit code.
 */
export async function runProcess(
  log: Log,
  fail: (message: string) => void,
  work: (signal: AbortSignal) => Promise<number>,
): Promise<never> {
  const cancel = new AbortController();
  let cancelledCode: number | undefined;
  // A Windows runner sends Ctrl-Break in place of SIGTERM.
  const breaks = process.platform === 'win32' ? (['SIGBREAK'] as const) : [];
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', ...breaks] as const) {
    process.on(name, () => {
      if (cancel.signal.aborted) return;
      cancelledCode = 128 + constants.signals[name];
      cancel.abort();
      setTimeout(() => process.exit(cancelledCode), LAST_MOMENT_MS);
    });
  }
  // A closed pipe, as in `outrider scout | head`, must not cost the report.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // A browser that dies rejects calls that nobody waits for any more.
  process.on('unhandledRejection', (error) => log.debug(`Unhandled: ${stackOf(error)}`));

  let code: number;
  try {
    code = await work(cancel.signal);
  } catch (error) {
    log.debug(stackOf(error));
    const unexpected = `Unexpected error: ${messageOf(error)}\nRun again with RUNNER_DEBUG=1 for details, and please report it.`;
    fail(error instanceof SetupError ? error.message : unexpected);
    code = EXIT.couldNotRun;
  }
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  return process.exit(cancelledCode ?? code);
}

/** For work that has results to keep, and so takes a moment to end. */
export function announceStop(signal: AbortSignal, log: Log): void {
  signal.addEventListener('abort', () => log.info('Stopping, and keeping what was found so far.'));
}

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || messageOf(error);
}
