import { resolve } from 'node:path';
import { demo } from '../eval/demo/demo.js';
import { EXIT } from '../run/shell.js';
import type { Settings } from '../settings/settings.js';
import { actionFolder } from './action-folder.js';

export async function demoCommand(
  flags: Partial<Settings>,
  print: (line: string) => void,
  signal: AbortSignal,
): Promise<number> {
  await demo({ actionFolder: actionFolder(), out: resolve(flags.out ?? 'outrider-demo'), print, signal });
  return EXIT.passed;
}
