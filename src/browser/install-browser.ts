import type { Log } from '../base/log.js';
import { SetupError } from '../base/setup-error.js';
import { vendorPath } from '../system/vendor.js';
import { findInstalledBrowser, programsNamed } from './find-installed.js';
import { runStep } from './install-step.js';

const DOWNLOAD_MS = 180_000;
const SILENT_HOST_MS = 8000;
const APT_MS = 300_000;
const QUESTION_MS = 20_000;
const APT_OPTIONS = ['-q', '-y', '-o', 'DPkg::Lock::Timeout=60', '-o', 'Acquire::Retries=1'];

type Signal = AbortSignal | undefined;
/** What goes before a command to run it as root. */
type AsRoot = [] | ['sudo', '-n'];

interface Way {
  name: string;
  /** Resolves to what went wrong, if anything did. */
  attempt(): Promise<string | undefined>;
}

/** Installs Chromium, by Playwright's download or else by apt-get, and returns its executable. */
export async function installBrowser(log: Log, signal: Signal): Promise<string> {
  const asRoot = await rootForApt(signal);
  const ways: Way[] = [{ name: "Playwright's download", attempt: () => download(asRoot, signal) }];
  if (asRoot) ways.push({ name: 'apt-get', attempt: () => installPackage(asRoot, signal) });

  const problems: string[] = [];
  for (const way of ways) {
    log.info(`No browser was found. Installing Chromium with ${way.name}…`);
    const problem = await way.attempt();
    // A step can fail after it has brought the browser, and succeed without bringing one that runs.
    const browser = findInstalledBrowser();
    const fault = browser ? await faultOf(browser, signal) : (problem ?? 'it brought no browser');
    if (browser && !fault) return browser;
    problems.push(`  ${way.name}: ${fault}`);
  }
  throw new SetupError(
    [
      'No Chrome, Chromium or Edge was found, and none could be installed.',
      ...problems,
      `Install one with: ${installCommand()}`,
      'Or set `browser-path` to one that you have.',
    ].join('\n'),
  );
}

async function download(asRoot: AsRoot | undefined, signal: Signal): Promise<string | undefined> {
  const playwright = [process.execPath, vendorPath('node_modules/playwright-core/cli.js')] as const;
  const problem = await runStep({
    command: [...playwright, 'install', '--no-shell', 'chromium'],
    env: {
      PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: process.env.PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ?? `${SILENT_HOST_MS}`,
      // Other projects' browsers in the same cache are not ours to remove.
      PLAYWRIGHT_SKIP_BROWSER_GC: '1',
    },
    timeoutMs: DOWNLOAD_MS,
    // Playwright tries five times. With apt-get to turn to, a second try is not worth the wait.
    isHopeless: (output) => asRoot !== undefined && output.split('Downloading Chrom').length > 2,
    signal,
  });
  const browser = findInstalledBrowser();
  if (!browser || !asRoot || !(await faultOf(browser, signal))) return problem;
  // The download holds none of the system libraries that it needs.
  return runStep({ command: [...asRoot, ...playwright, 'install-deps', 'chromium'], timeoutMs: APT_MS, signal });
}

async function installPackage(asRoot: AsRoot, signal: Signal): Promise<string | undefined> {
  const aptGet = (...args: string[]) =>
    runStep({
      // sudo drops the environment, so the variable goes on the command line.
      command: [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...APT_OPTIONS, ...args],
      timeoutMs: APT_MS,
      signal,
    });
  // One broken source fails the update, yet the package may still be had.
  await aptGet('update');
  return aptGet('install', '--no-install-recommends', 'chromium', 'fonts-liberation');
}

/** On someone's own computer, sudo is theirs to use; so only root and CI may call apt-get. */
async function rootForApt(signal: Signal): Promise<AsRoot | undefined> {
  if (!hasApt()) return undefined;
  if (process.getuid?.() === 0) return [];
  if (!process.env.CI || process.env.CI === 'false') return undefined;
  const refusal = await runStep({ command: ['sudo', '-n', 'true'], timeoutMs: QUESTION_MS, signal });
  return refusal ? undefined : ['sudo', '-n'];
}

/** On Windows, `--version` opens a window; and there and on macOS no libraries can be missing. */
async function faultOf(browser: string, signal: Signal): Promise<string | undefined> {
  if (process.platform !== 'linux') return undefined;
  return runStep({ command: [browser, '--version'], timeoutMs: QUESTION_MS, signal });
}

function hasApt(): boolean {
  return process.platform === 'linux' && programsNamed('apt-get').length > 0;
}

function installCommand(): string {
  if (hasApt()) return 'sudo apt-get update && sudo apt-get install -y chromium';
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (process.platform === 'win32') return 'winget install Google.Chrome';
  return 'npx playwright install --with-deps chromium';
}
