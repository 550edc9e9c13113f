import { request, type IncomingMessage } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import type { BrowserContext } from 'playwright-core';
import { messageOf } from '../../base/setup-error.js';
import { MAX_HEADER_BYTES } from './headers.js';
import type { Guard } from './types.js';

const MAX_REDIRECTS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface FetchOptions {
  method?: string;
  /** Dropped at a redirect to another origin. */
  headers?: Record<string, string>;
  body?: string | undefined;
  /** Asked before each request, those of redirects too. Its throw ends the exchange. */
  beforeEach?: (url: URL, method: string) => void;
  /** For the whole exchange, redirects included. */
  timeoutMs: number;
  /** A longer body is cut here. */
  maxBytes: number;
}

export interface Fetched {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: Buffer;
  truncated: boolean;
  /** The address after redirects. */
  url: string;
}

export interface FetchRoute {
  context: BrowserContext;
  guard: Guard;
  proxyPort: number;
  userAgent: string;
}

/** Requests an address as the context would. When there is no answer, rejects with the cause in words. */
export async function fetchThroughGuard(route: FetchRoute, address: string, options: FetchOptions): Promise<Fetched> {
  const { timeoutMs, maxBytes } = options;
  let { method = 'GET', headers: added = {}, body } = options;
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  // Cookies set on the way last for this chain of redirects only, so a link check cannot change the session.
  const setOnTheWay = new Map<string, string[]>();
  let url = new URL(address);

  try {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      options.beforeEach?.(url, method);
      const earlier = setOnTheWay.get(url.origin) ?? [];
      const response = await ask(route, url, { method, headers: added, body }, earlier, signal);
      const { statusCode: status = 0, headers } = response;
      if (!REDIRECTS.has(status) || headers.location === undefined) {
        const named = Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')] as const);
        const content = await readUpTo(method === 'HEAD' ? response : decoded(response), maxBytes);
        return { status, headers: Object.fromEntries(named), ...content, url: url.href };
      }
      response.destroy();
      setOnTheWay.set(url.origin, [...earlier, ...(headers['set-cookie'] ?? []).flatMap((line) => line.split(';', 1))]);
      const next = new URL(Buffer.from(headers.location, 'latin1').toString(), url);
      if (next.origin !== url.origin) added = {};
      if (status < 307 && method !== 'HEAD') [method, body] = ['GET', undefined];
      url = next;
    }
  } catch (cause) {
    const failure = signal.aborted
      ? `no answer within ${timeoutMs / 1000} s`
      : route.guard.failureOf(url.href)?.message;
    throw new Error(failure ?? messageOf(cause), { cause });
  }
  throw new Error('too many redirects');
}

type Asked = Pick<FetchOptions, 'method' | 'headers' | 'body'>;

async function ask(
  route: FetchRoute,
  url: URL,
  { method, body, ...asked }: Asked,
  newCookies: string[],
  signal: AbortSignal,
) {
  if (!/^https?:$/.test(url.protocol)) throw new Error(`${url.protocol} is not a web address`);
  const stored = (await route.context.cookies(url.href)).map(({ name, value }) => `${name}=${value}`);
  const cookies = new Map([...stored, ...newCookies].map((pair) => [pair.split('=', 1)[0], pair]));
  const headers = {
    host: url.host,
    'user-agent': route.userAgent,
    accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
    ...asked.headers,
    ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
    'accept-encoding': 'gzip, br',
    ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
  };
  const proxy = { host: '127.0.0.1', port: route.proxyPort, agent: false, maxHeaderSize: MAX_HEADER_BYTES };
  const path = url.origin + url.pathname + url.search;
  return new Promise<IncomingMessage>((resolve, reject) => {
    request({ ...proxy, method, path, headers, signal }, resolve)
      .on('error', reject)
      .end(body);
  });
}

function decoded(response: IncomingMessage): Readable {
  const encoding = response.headers['content-encoding'];
  if (encoding !== 'gzip' && encoding !== 'br') return response;
  // An error reaches the reader through the last stream.
  return pipeline(response, encoding === 'br' ? createBrotliDecompress() : createUnzip(), () => {});
}

async function readUpTo(stream: Readable, maxBytes: number): Promise<{ body: Buffer; truncated: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes };
}
