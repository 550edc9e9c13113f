import { getProxyForUrl } from 'proxy-from-env';
import { Agent, fetch as send, ProxyAgent } from 'undici';
import { isLoopback } from '../../system/loopback.js';
import { LONGEST_TIMER_MS } from '../interruption.js';

/** Node's own fetch gives up after five minutes without headers, and a model may think for longer. The time cap ends a call. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };

/**
 * Options that leave an SDK nothing to take from the environment. Both add headers from variables whatever their options
 * say, so the headers that are sent are exactly those given here.
 */
export function sealedOptions(address: URL, headers: Record<string, string>) {
  const proxy = isLoopback(address) ? '' : getProxyForUrl(address.href);
  const dispatcher = proxy ? new ProxyAgent({ uri: proxy, ...PATIENT }) : new Agent(PATIENT);
  const sealedFetch = (url: string, { method, body, signal }: { method: string; body: string; signal: AbortSignal }) =>
    send(url, {
      method,
      body,
      signal,
      dispatcher,
      redirect: 'manual',
      headers: { accept: 'application/json', 'content-type': 'application/json', 'user-agent': 'outrider', ...headers },
    });
  return {
    apiKey: 'set-by-the-transport',
    baseURL: address.origin + address.pathname,
    defaultQuery: Object.fromEntries(address.searchParams),
    fetch: sealedFetch as unknown as typeof fetch,
    logLevel: 'off',
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
  } as const;
}

/** The address without the ending that the SDK adds itself, since people paste either form. */
export function baseAddress(apiUrl: string, ending: RegExp): URL {
  const address = new URL(apiUrl);
  address.pathname = address.pathname.replace(/\/$/, '').replace(ending, '');
  return address;
}
