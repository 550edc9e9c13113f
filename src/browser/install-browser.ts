import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';

export async function installBrowser(log: Log, signal: AbortSignal | undefined): Promise<string> {
  signal?.throwIfAborted();
  log.debug('No browser was found.');
  throw new SetupError(
    'No Chrome, Chromium or Edge was found. Install one with: npx playwright install --with-deps chromium',
  );
}
