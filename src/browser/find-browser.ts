import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';
import { findInstalledBrowser, programsNamed } from './find-installed.js';
import { installBrowser } from './install-browser.js';

export interface BrowserSearch {
  /** A path, or a name on PATH. */
  browserPath?: string | undefined;
  log: Log;
  signal?: AbortSignal | undefined;
}

/** The browser's executable: the one asked for, else one on the machine, else one installed now. */
export async function ensureBrowser({ browserPath, log, signal }: BrowserSearch): Promise<string> {
  return browserPath ? chosenBrowser(browserPath) : (findInstalledBrowser() ?? installBrowser(log, signal));
}

function chosenBrowser(browserPath: string): string {
  const [program] = [...programsNamed(browserPath), ...programsNamed(resolve(browserPath))];
  if (program) return resolve(program);
  const problem = existsSync(browserPath) ? 'is not a program that can be run' : 'was not found';
  throw new SetupError(
    `browser-path: "${browserPath}" ${problem}. Give the executable of Chrome, Chromium or Edge, ` +
      'or leave the setting out to use the one on this machine.',
  );
}
