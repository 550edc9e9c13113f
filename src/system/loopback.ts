import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo, Server } from 'node:net';

/** Whether a browser takes an address for this machine. */
export function isLoopback({ hostname }: URL): boolean {
  return /(?:^|\.)localhost\.?$|^127(?:\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(hostname);
}

/** Starts a server on a loopback port, by default a free one, and gives the port. */
export async function listenOnLoopback(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listenOnLoopback(server);
  await once(server.close(), 'close');
  return port;
}
