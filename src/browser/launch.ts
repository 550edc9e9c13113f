import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as Playwright from 'playwright-core';
import { messageOf, SetupError } from '../base/setup-error.js';
import { oneLine, printable, truncate } from '../base/text.js';
import { childEnvironment } from '../system/child-environment.js';
import { requireVendored } from '../system/vendor.js';
import { type BrowserSearch, ensureBrowser } from './find-browser.js';
import { type ContextOptions, type GuardedContext, openGuardedContext } from './guard/context.js';
import { endsWithin } from './guard/ends-within.js';
import { createTlsIdentity } from './guard/identity.js';
import { Ownership } from './guard/ownership.js';
import { signalTree } from './signal-tree.js';

export { wasHeld } from './guard/answers.js';
export type { ContextOptions, GuardedContext } from './guard/context.js';
export type { Fetched, FetchOptions } from './guard/fetch.js';
export { storageStateSecrets } from './guard/storage-state.js';
export type { Decision, Failure, Guard, GuardPolicy, GuardRequest, HeldRequest } from './guard/types.js';

const LAUNCH_MS = 60_000;
const CLOSE_MS = 1500;
const CLEAN_UP_MS = 1500;

const SWITCHES = [
  // Contexts reach the network through their guards. With no name resolving, nothing else in the browser can.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // An error page would otherwise load its address again by itself.
  '--disable-auto-reload',
];

export interface LaunchOptions extends BrowserSearch {
  headed?: boolean | undefined;
}

export interface GuardedBrowser {
  newContext(options: ContextOptions): Promise<GuardedContext>;
  isAlive(): boolean;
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
  // A killed Chromium leaves files in its temporary folder, so it gets one that can be removed whole.
  const scratch = await mkdtemp(join(tmpdir(), 'outrider-'));
  const removeScratch = () => rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  let browser: Playwright.Browser | undefined;

  try {
    const { chromium } = requireVendored('node_modules/playwright-core/index.js') as typeof Playwright;
    browser = await chromium.launch({
      executablePath,
      headless: !headed,
      args: [...SWITCHES, `--ignore-certificate-errors-spki-list=${identity.fingerprint}`],
      env: { ...childEnvironment(), TMPDIR: scratch },
      timeout: LAUNCH_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const { pid, userAgent } = await inspect(browser);
    const host = { browser, identity, ownership: new Ownership(), userAgent };
    let closing: Promise<void> | undefined;
    return {
      newContext: (options) => openGuardedContext(host, options),
      isAlive: () => !closing && host.browser.isConnected(),
      close: () => (closing ??= stop(host.browser, pid).then(removeScratch)),
    };
  } catch (error) {
    if (browser) await stop(browser, undefined);
    await removeScratch();
    throw new SetupError(`The browser at ${executablePath} did not start: ${explain(messageOf(error))}`);
  }
}

async function inspect(browser: Playwright.Browser): Promise<{ pid: number | undefined; userAgent: string }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { userAgent } = await session.send('Browser.getVersion');
  await session.detach();
  return { pid: processInfo.find(({ type }) => type === 'browser')?.id, userAgent };
}

async function stop(browser: Playwright.Browser, pid: number | undefined): Promise<void> {
  // This settles once the process has gone and Playwright has removed the profile.
  const closed = browser.close();
  if (await endsWithin(closed, CLOSE_MS)) return;
  if (pid) signalTree(pid, 'SIGKILL');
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
