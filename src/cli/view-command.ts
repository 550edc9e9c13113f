import { once } from 'node:events';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import { EXIT } from '../run/shell.js';
import { serveRun } from '../view/server.js';
import type { Invocation } from './arguments.js';
import type { Shell } from './terminal.js';

/** Serves until it is interrupted. */
export async function viewCommand(
  { paths: [folder = ''], options: { port = '0' }, flags }: Invocation,
  { log, print, signal }: Shell,
): Promise<number> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new SetupError(`--port must be a number from 1 to 65535, not "${port}".`);
  }
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) {
    throw new SetupError(`${folder} is a file. Name the output folder of a run, such as outrider-out.`);
  }
  const server = await serveRun(resolve(folder), { port: Number(port), details: flags.reportDetails === true });
  if (!found) log.info(`${folder} does not exist yet. The page waits for a run to write there.`);
  print(server.url);
  log.info('Ctrl-C closes the page and leaves the run alone.');
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
  log.info('The page is closed.');
  return EXIT.passed;
}
