import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { demo } from '../eval/demo/demo.js';
import { EXIT } from '../run/shell.js';
import type { Settings } from '../settings/settings.js';

export async function demoCommand(
  flags: Partial<Settings>,
  print: (line: string) => void,
  signal: AbortSignal,
): Promise<number> {
  // The running script is dist/cli.js, perhaps through npm's link to it.
  const actionFolder = dirname(dirname(realpathSync(process.argv[1] ?? '')));
  await demo({ actionFolder, out: resolve(flags.out ?? 'outrider-demo'), print, signal });
  return EXIT.passed;
}
