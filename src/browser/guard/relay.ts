import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex, Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import { keepable } from './assets.js';
import { endToEndHeaders, type HeaderList } from './headers.js';

/** How much of a request's body is read before deciding. The rest of a larger one is streamed. */
const INSPECTED_BYTES = 4 * 1024 * 1024;

/** Reads the start of a body. When that is not all of it, the stream is left able to give the whole body. */
export function peekBody(incoming: IncomingMessage): Promise<{ body: Buffer; bodyIsWhole: boolean }> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const end = () => resolve({ body: Buffer.concat(chunks), bodyIsWhole: true });
    const collect = (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= INSPECTED_BYTES) return;
      const body = Buffer.concat(chunks);
      incoming.off('data', collect).off('end', end).pause().unshift(body);
      resolve({ body, bodyIsWhole: false });
    };
    incoming.on('data', collect).on('end', end).on('error', reject);
  });
}

/** Streams a server's response to the browser. Rejects if the server breaks off. */
export async function relayResponse(from: IncomingMessage, to: ServerResponse, isKept = false): Promise<void> {
  const headers = endToEndHeaders(from);
  to.sendDate = false;
  to.writeHead(from.statusCode ?? 200, printableReason(from), (isKept ? keepable(headers) : headers).flat());
  // An event stream may send nothing for a long time, and its headers must not wait for that.
  if (from.headers['content-length'] === undefined) to.write(Buffer.alloc(0));
  from.pipe(to);
  await finished(from);
}

/** Completes a WebSocket handshake and joins the two connections. */
export function relayUpgrade(from: IncomingMessage, server: Duplex, browser: Duplex, filter?: Transform): void {
  const headers: HeaderList = [...endToEndHeaders(from), ...upgradeHeaders(from)];
  const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
  browser.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`, 'latin1');
  server.on('close', () => browser.end()).pipe(browser);
  browser.on('close', () => server.destroy());
  (filter ? browser.pipe(filter) : browser).pipe(server);
}

export function refuseUpgrade(browser: Duplex, status: number): void {
  browser.end(`HTTP/1.1 ${status} \r\nContent-Length: 0\r\n\r\n`, () => browser.destroy());
}

export function upgradeHeaders({ headers }: IncomingMessage): HeaderList {
  return [
    ['Connection', 'Upgrade'],
    ['Upgrade', headers.upgrade ?? 'websocket'],
  ];
}

function printableReason({ statusMessage = '' }: IncomingMessage): string {
  return statusMessage.replace(/[^\x20-\x7e]/g, '');
}
