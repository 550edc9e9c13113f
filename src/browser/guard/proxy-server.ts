import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { listenOnLoopback } from '../../system/loopback.js';
import { MAX_HEADER_BYTES } from './headers.js';
import type { TlsIdentity } from './tls-identity.js';

const TLS_HANDSHAKE = 0x16;

/** A handler that rejects has its connection dropped, so a mistake never lets a request through. */
export interface ProxyHandlers {
  request(url: URL, incoming: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(url: URL, incoming: IncomingMessage, socket: Duplex): Promise<void>;
}

export interface ProxyServer {
  port: number;
  close(): void;
}

/** A loopback HTTP proxy that opens every tunnel, so its handlers see each request in the clear. */
export async function startProxyServer(identity: TlsIdentity, handlers: ProxyHandlers): Promise<ProxyServer> {
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: 0, keepAliveTimeout: 0 });
  const sockets = new Set<Duplex>();
  const tunnelOrigins = new WeakMap<Duplex, string>();

  function dispatch(incoming: IncomingMessage, handle: (url: URL) => Promise<void>): void {
    const { socket } = incoming;
    const url = URL.parse(`${tunnelOrigins.get(socket) ?? ''}${incoming.url}`);
    if (url && /^https?:$/.test(url.protocol)) handle(url).catch(() => socket.destroy());
    else socket.destroy();
  }

  // https and wss speak TLS inside the tunnel; ws speaks plain HTTP.
  async function openTunnel(authority: string, socket: Duplex): Promise<void> {
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    await once(socket, 'readable');
    const start = socket.read() as Buffer | null;
    if (!start) throw new Error('The tunnel closed unused.');
    socket.unshift(start);
    const secure = start[0] === TLS_HANDSHAKE;
    const inner = secure
      ? new TLSSocket(socket, { isServer: true, secureContext: await identity.secureContext() })
      : socket;
    tunnelOrigins.set(inner, `${secure ? 'https' : 'http'}://${authority}`);
    server.emit('connection', inner);
  }

  server.on('connection', (socket) => {
    if (sockets.has(socket)) return;
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  });
  server.on('clientError', (_error, socket) => socket.destroy());
  server.on('request', (incoming, response) => dispatch(incoming, (url) => handlers.request(url, incoming, response)));
  server.on('upgrade', (incoming, socket) => dispatch(incoming, (url) => handlers.upgrade(url, incoming, socket)));
  server.on('connect', (incoming, socket) => void openTunnel(incoming.url ?? '', socket).catch(() => socket.destroy()));

  return {
    port: await listenOnLoopback(server),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
