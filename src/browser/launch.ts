import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as Playwright from 'playwright-core';
import { messageOf, SetupError } from '../base/setup-error.js';
import { oneLine, printable, truncate } from '../base/text.js';
import { childEnvironment } from '../system/child-environment.js';
import { stopTree, TREE_VARIABLE } from '../system/process-tree.js';
import { requireVendored } from '../system/vendor.js';
import { DISABLE_FEATURES } from './disabled-features.js';
import { type BrowserSearch, ensureBrowser } from './find-browser.js';
import { type ContextOptions, type GuardedContext, openGuardedContext } from './guard/context.js';
import { endsWithin } from './time-limit.js';
import { createTlsIdentity } from './guard/tls-identity.js';
import { Ownership } from './guard/ownership.js';
import { lifelineOf } from './lifeline.js';
import { SMALL_WINDOW } from './screen.js';

export { wasHeld } from './guard/answers.js';
export type { ContextOptions, GuardedContext } from './guard/context.js';
export type { Fetched, FetchOptions } from './guard/fetch.js';
export { readStorageState, secretsOf } from './guard/storage-state.js';
export type { StorageState } from './guard/storage-state.js';
export type { Decision, Failure, Guard, GuardPolicy, GuardRequest, HeldRequest } from './guard/types.js';

const LAUNCH_MS = 60_000;
/** After this the browser is signalled, and a second later killed. */
const CLOSE_MS = 500;
const CLEAN_UP_MS = 1500;

const SWITCHES = [
  // Contexts reach the network through their guards. With no name resolving, nothing else in the browser can.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // Chromium reports each form it sees to its maker. It refuses to connect to port 1.
  '--autofill-server-url=https://outrider.invalid:1/',
  // An error page would otherwise load its address again by itself.
  '--disable-auto-reload',
  DISABLE_FEATURES,
];

export interface LaunchOptions extends BrowserSearch {
  headed?: boolean | undefined;
}

export interface GuardedBrowser {
  newContext(options: ContextOptions): Promise<GuardedContext>;
  isAlive(): boolean;
  /** Gives up on work soon after the browser has gone, because Playwright leaves some calls unanswered for ever then. */
  whileAlive<T>(work: Promise<T>): Promise<T>;
  /** Kills a browser that does not leave promptly. Safe to call twice. */
  close(): Promise<void>;
}

/** `signal` cancels the search and the start. Once started, the browser runs until `close`. */
export async function launchBrowser(options: LaunchOptions): Promise<GuardedBrowser> {
  const { headed, log, signal } = options;
  const executablePath = await ensureBrowser(options);
  signal?.throwIfAborted();
  const starting = start(executablePath, headed ?? false);
  const browser = await new Promise<GuardedBrowser>((resolve, reject) => {
    const cancel = () => {
      reject(signal?.reason);
      starting.then((late) => late.close()).catch(() => {});
    };
    signal?.addEventListener('abort', cancel, { once: true });
    void starting.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
  });
  log.debug(`Started ${executablePath}.`);
  return browser;
}

async function start(executablePath: string, headed: boolean): Promise<GuardedBrowser> {
  const identity = createTlsIdentity();
  const scratch = scratchFolder();
  const tree = randomUUID();
  let browser: Playwright.Browser | undefined;

  try {
    const { chromium } = requireVendored('node_modules/playwright-core/index.js') as typeof Playwright;
    browser = await chromium.launch({
      executablePath,
      headless: !headed,
      args: [
        ...SWITCHES,
        ...(headed ? [] : [SMALL_WINDOW]),
        `--ignore-certificate-errors-spki-list=${identity.fingerprint}`,
      ],
      env: { ...childEnvironment(), TMPDIR: scratch.path, TMP: scratch.path, [TREE_VARIABLE]: tree },
      timeout: LAUNCH_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const whileAlive = lifelineOf(browser);
    const { pid, userAgent } = await whileAlive(inspect(browser));
    const host = { browser, headed, identity, ownership: new Ownership(), userAgent };
    let closing: Promise<void> | undefined;
    return {
      newContext: (options) => openGuardedContext(host, options),
      isAlive: () => !closing && host.browser.isConnected(),
      whileAlive,
      close: () => (closing ??= stop(host.browser, pid, tree).then(scratch.remove)),
    };
  } catch (error) {
    if (browser) await stop(browser, undefined, tree);
    scratch.remove();
    throw new SetupError(`The browser at ${executablePath} did not start: ${explain(messageOf(error))}`);
  }
}

/** A killed Chromium leaves files in its temporary folder, so it gets one that can be removed whole. */
function scratchFolder(): { path: string; remove: () => void } {
  let path: string;
  try {
    path = mkdtempSync(join(tmpdir(), 'outrider-'));
  } catch (error) {
    throw new SetupError(`The browser needs a temporary folder (${messageOf(error)}). Set TMPDIR to a writable one.`);
  }
  function remove(): void {
    process.off('exit', remove);
    try {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A few files left in the temporary folder are no reason to fail a run.
    }
  }
  process.on('exit', remove);
  return { path, remove };
}

async function inspect(browser: Playwright.Browser): Promise<{ pid: number | undefined; userAgent: string }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { userAgent } = await session.send('Browser.getVersion');
  await session.detach();
  return { pid: processInfo.find(({ type }) => type === 'browser')?.id, userAgent };
}

async function stop(browser: Playwright.Browser, pid: number | undefined, tree: string): Promise<void> {
  // This settles once the process has gone and Playwright has removed the profile.
  const closed = browser.close();
  if (await endsWithin(closed, CLOSE_MS)) return;
  if (pid) await stopTree(pid, tree);
  await endsWithin(closed, CLEAN_UP_MS);
}

/** Picks the cause out of Playwright's long account of a failed launch. */
function explain(account: string): string {
  if (/XServer|Missing X server|\$DISPLAY/.test(account))
    return 'there is no display. Turn `headed` off, or run under xvfb-run.';
  const library = /error while loading shared libraries: ([^\s:]+)/.exec(account)?.[1];
  if (library) return `${library} is missing. Install it with: npx playwright install-deps chromium`;

  const lines = printable(account).split('\n');
  const complaints = lines.flatMap((line) => /\[err\] (.+)/.exec(line)?.[1] ?? []);
  const cause = complaints.find((line) => line.includes('FATAL')) ?? complaints.at(-1) ?? lines[0] ?? '';
  const words = truncate(oneLine(cause.replace('browserType.launch: ', '')), 300).replace(/\.$/, '');
  return `${words}. Set \`browser-path\` to a Chrome, Chromium or Edge that runs here.`;
}
