import type { Browser, BrowserContext } from 'playwright-core';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import type { Viewport } from '../../findings/finding.js';
import { VIEWPORT_SIZES } from '../tab.js';
import { endsWithin } from './ends-within.js';
import { type Fetched, type FetchOptions, fetchThroughGuard } from './fetch.js';
import { isSendable } from './headers.js';
import type { TlsIdentity } from './identity.js';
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
  storageState?: StorageState | undefined;
}

export interface GuardedContext {
  context: BrowserContext;
  guard: Guard;
  /** Requests an address with the context's cookies and headers, through its guard. */
  fetch(url: string, options: FetchOptions): Promise<Fetched>;
  close(): Promise<void>;
}

/** What the contexts of one browser have in common. */
export interface ContextHost {
  browser: Browser;
  identity: TlsIdentity;
  ownership: Ownership;
  userAgent: string;
}

export async function openGuardedContext(host: ContextHost, options: ContextOptions): Promise<GuardedContext> {
  const { browser, identity, ownership, userAgent } = host;
  const { viewport, policy, storageState } = options;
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
      viewport: VIEWPORT_SIZES[viewport],
      // Chromium goes round a proxy for loopback addresses unless told not to.
      proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: '<-loopback>' },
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

  return {
    context,
    guard,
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
