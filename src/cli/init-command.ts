import { createInterface } from 'node:readline/promises';
import { SetupError } from '../base/setup-error.js';
import { printable } from '../base/text.js';
import { init } from '../onboarding/init/init.js';
import { EXIT } from '../run/shell.js';
import { actionFolder } from './action-folder.js';
import type { Invocation } from './arguments.js';

export async function initCommand(
  { flags, options: { force, action } }: Invocation,
  print: (text: string) => void,
): Promise<number> {
  const isAttended = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
  const home = actionFolder();
  print(await init({ cwd: process.cwd(), flags, force, action, home, ask: isAttended ? ask : undefined }));
  return EXIT.passed;
}

async function ask(question: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const left = new AbortController();
  lines.once('close', () => left.abort());
  try {
    return (await lines.question(printable(question), { signal: left.signal })).trim();
  } catch {
    throw new SetupError('Stopped. Nothing was written.');
  } finally {
    lines.close();
  }
}
