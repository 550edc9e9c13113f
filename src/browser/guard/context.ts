import type { Browser, BrowserContext, Page } from 'playwright-core';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import type { Conditions } from '../../findings/conditions.js';
import type { Viewport } from '../../findings/finding.js';
import { markAsSynthetic, onPhone, seedRandom } from '../conditions.js';
import { hideSmallWindow, showAt } from '../screen.js';
import { VIEWPORT_SIZES } from '../tab.js';
import { endsWithin } from '../time-limit.js';
import { type Fetched, type FetchOptions, fetchThroughGuard } from './fetch.js';
import { isSendable } from './headers.js';
import type { TlsIdentity } from './tls-identity.js';
import type { Ownership } from './ownership.js';
import { ProxyGuard } from './proxy-guard.js';
import { startProxyServer } from './proxy-server.js';
import type { StorageState } from './storage-state.js';
import type { Guard, GuardPolicy } from './types.js';
import { Upstream } from './upstream.js';

const CLOSE_MS = 1500;

export interface ContextOptions {
  viewport: Viewport;
  policy: GuardPolicy;
  conditions?: Conditions | undefined;
  storageState?: StorageState | undefined;
}

export interface GuardedContext {
  context: BrowserContext;
  guard: Guard;
  newPage(): Promise<Page>;
  /** Requests an address with the context's cookies and headers, through its guard. */
  fetch(url: string, options: FetchOptions): Promise<Fetched>;
  close(): Promise<void>;
}

/** What the contexts of one browser have in common. */
export interface ContextHost {
  browser: Browser;
  headed: boolean;
  identity: TlsIdentity;
  ownership: Ownership;
  userAgent: string;
}

export async function openGuardedContext(host: ContextHost, options: ContextOptions): Promise<GuardedContext> {
  const { browser, headed, identity, ownership, userAgent } = host;
  const { policy, storageState, conditions } = options;
  const isPhone = conditions?.touch === true;
  const viewport = isPhone ? 'phone' : options.viewport;
  checkHeaders(policy.headers);

  const upstream = new Upstream();
  const guard = new ProxyGuard(policy, ownership, upstream);
  const proxy = await startProxyServer(identity, guard);
  function stopGuard(): void {
    proxy.close();
    upstream.close();
  }

  const context = await browser
    .newContext({
      viewport: headed ? VIEWPORT_SIZES[viewport] : null,
      // Chromium goes round a proxy for loopback addresses unless told not to.
      proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: '<-loopback>' },
      ...(isPhone && { hasTouch: true, isMobile: headed, userAgent: onPhone(userAgent) }),
      acceptDownloads: false,
      storageState,
    })
    .catch((error: unknown) => {
      stopGuard();
      if (!storageState || !browser.isConnected()) throw error;
      const cause = truncate(oneLine(messageOf(error)), 200);
      throw new SetupError(`storage-state: the browser refused it (${cause}). Save it again.`);
    });
  context.once('close', stopGuard);
  if (!headed) await context.addInitScript(hideSmallWindow);
  if (conditions) await context.addInitScript(markAsSynthetic);
  if (conditions?.seed !== undefined) await context.addInitScript(seedRandom, conditions.seed);

  return {
    context,
    guard,
    async newPage() {
      const page = await context.newPage();
      await showAt(page, viewport, isPhone);
      return page;
    },
    fetch: (url, limits) => fetchThroughGuard({ context, guard, proxyPort: proxy.port, userAgent }, url, limits),
    async close() {
      // Whatever a page sends after this finds no proxy, and so goes nowhere.
      await endsWithin(context.close(), CLOSE_MS);
      stopGuard();
    },
  };
}

function checkHeaders(headers: Record<string, string>): void {
  const [name] = Object.entries(headers).find((header) => !isSendable(...header)) ?? [];
  if (name !== undefined)
    throw new SetupError(`headers: "${name}" has a character that HTTP does not allow. Remove it.`);
}
