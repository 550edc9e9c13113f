import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import { disarmCommands, printable } from '../base/text.js';

export interface Terminal {
  /** Progress, on standard error. */
  log: Log;
  /** Results, on standard output. */
  print: (text: string) => void;
  fail: (message: string) => void;
}

export function terminal(secrets: Secrets): Terminal {
  // The command line also runs in workflow steps, where the runner obeys commands in its output.
  const writer =
    (stream: NodeJS.WriteStream, prefix = '') =>
    (text: string) =>
      void stream.write(`${disarmCommands(secrets.redact(printable(prefix + text)))}\n`);
  return {
    log: {
      debug: process.env.RUNNER_DEBUG === '1' ? writer(process.stderr, 'debug: ') : () => {},
      info: writer(process.stderr),
      warning: writer(process.stderr, 'warning: '),
    },
    print: writer(process.stdout),
    fail: writer(process.stderr, 'error: '),
  };
}
