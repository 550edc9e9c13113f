import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import type { Duplex, Readable } from 'node:stream';
import { getProxyForUrl } from 'proxy-from-env';
import { codeOf } from '../../base/setup-error.js';
import { isLoopback } from '../../system/loopback.js';
import { describeFailure, UpstreamProxyError } from './failure.js';
import { type HeaderList, MAX_HEADER_BYTES } from './headers.js';

export interface Outgoing {
  method: string;
  url: URL;
  headers: HeaderList;
  body: Buffer | Readable;
  signal: AbortSignal;
}

export interface Reply {
  response: IncomingMessage;
  /** The connection, when the server agreed to an upgrade. */
  upgraded?: Duplex;
}

/** As in a browser, `localhost` and the names below it are both loopback addresses, whatever the resolver says. */
const lookUpLoopback: LookupFunction = (_host, _options, done) => {
  const addresses = [
    { address: '::1', family: 6 },
    { address: '127.0.0.1', family: 4 },
  ];
  process.nextTick(done, null, addresses);
};

// Node gives an address up after 250 ms, which a busy machine can miss even when the server is there.
const CONNECTING = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2000 };

/** The guard's connections to real servers. */
export class Upstream {
  readonly #pools = { http: new http.Agent({ keepAlive: true }), https: new https.Agent({ keepAlive: true }) };

  async send(outgoing: Outgoing): Promise<Reply> {
    const { url, method, body, signal } = outgoing;
    const proxy = isLoopback(url) ? '' : getProxyForUrl(url.href);
    if (proxy) return sendByProxy(outgoing, proxy);

    // A server may close an idle connection just as it is used again. Only a plain read can safely be
    // repeated then, so everything else gets a connection of its own.
    const repeatable = (method === 'GET' || method === 'HEAD') && Buffer.isBuffer(body);
    const request = open(outgoing, repeatable && this.#pools[url.protocol === 'https:' ? 'https' : 'http']);
    try {
      return await exchange(request, body);
    } catch (error) {
      if (!request.reusedSocket || signal.aborted || describeFailure(error).kind !== 'reset') throw error;
      return exchange(open(outgoing, false), body);
    }
  }

  close(): void {
    for (const pool of Object.values(this.#pools)) pool.destroy();
  }
}

async function sendByProxy(outgoing: Outgoing, proxy: string): Promise<Reply> {
  const tunnels = outgoing.url.protocol === 'https:' || outgoing.headers.some(([name]) => name === 'Upgrade');
  const agent = tunnels
    ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy)
    : new (await import('http-proxy-agent')).HttpProxyAgent(proxy);
  const request = open(outgoing, agent);
  let tunnelStatus = 200;
  request.on('proxyConnect', ({ statusCode }: { statusCode: number }) => (tunnelStatus = statusCode));

  const reply = await exchange(request, outgoing.body).catch((error: unknown) => {
    const { kind, message } = describeFailure(error);
    const unreachable = kind === 'refused' || kind === 'dns' || codeOf(error) === 'ETIMEDOUT';
    throw unreachable ? new UpstreamProxyError(`the network's proxy cannot be reached: ${message}`) : error;
  });
  // The agent hands a proxy's refusal over as if the server had sent it.
  if (tunnelStatus === 200 && reply.response.statusCode !== 407) return reply;
  request.destroy();
  throw new UpstreamProxyError(`the network's proxy answered ${reply.response.statusCode}`);
}

function open({ method, url, headers, signal }: Outgoing, agent: http.Agent | false): ClientRequest {
  return (url.protocol === 'https:' ? https : http).request(url, {
    method,
    // Node would drop the `?` of an empty query.
    path: url.href.slice(url.href.indexOf('/', 'https://'.length)),
    headers: Object.fromEntries(headers),
    agent,
    signal,
    maxHeaderSize: MAX_HEADER_BYTES,
    // Browsers accept sloppy responses, and a page that works for its users must work here.
    insecureHTTPParser: true,
    ...CONNECTING,
    ...(isLoopback(url) && { lookup: lookUpLoopback, rejectUnauthorized: false }),
  });
}

function exchange(request: ClientRequest, body: Buffer | Readable): Promise<Reply> {
  return new Promise((resolve, reject) => {
    request.on('error', reject);
    request.on('response', (response) => resolve({ response }));
    request.on('upgrade', (response, socket, head) => {
      socket.on('error', () => socket.destroy()).unshift(head);
      resolve({ response, upgraded: socket });
    });
    if (Buffer.isBuffer(body)) request.end(body.length > 0 ? body : undefined);
    else body.pipe(request);
  });
}
