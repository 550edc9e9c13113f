import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import { disarmCommands, printable } from '../base/text.js';

const UNSAFE_IN_JSON = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#\[)/g;
const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export interface Terminal {
  /** Progress, on standard error. */
  log: Log;
  /** Results, on standard output. */
  print: (text: string) => void;
  printJson: (data: unknown) => void;
  fail: (message: string) => void;
}

/** What a command is handed. */
export interface Shell extends Terminal {
  secrets: Secrets;
  signal: AbortSignal;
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
    // Escapes keep the text as it is for a program, and harmless for a terminal or a runner.
    printJson: (data) => void process.stdout.write(`${JSON.stringify(data).replace(UNSAFE_IN_JSON, escaped)}\n`),
    fail: writer(process.stderr, 'error: '),
  };
}
