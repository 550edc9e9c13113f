import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Log } from '../base/log.js';
import type { LaneSetup } from '../scout/driving/lane-protocol.js';
import { laneService } from './lane-service.js';
import { AGENT_SERVICE, createServer } from './server.js';
import { Workbench } from './workbench.js';
import type { Basics } from './workbench.js';

/** Serves the tools over stdio until the client leaves or the signal aborts. The log must not write to stdout. */
export async function serveStdio(basics: Basics, lanes?: LaneSetup): Promise<void> {
  let doing: string | undefined;
  const log: Log = { ...basics.log, info: (message) => basics.log.info((doing = message)) };
  const left = new AbortController();
  const signal = AbortSignal.any([basics.signal, left.signal]);
  const bench = new Workbench({ ...basics, log, signal });
  const server = createServer(bench, lanes ? laneService(bench, lanes) : AGENT_SERVICE, () => doing);
  process.stdin.once('end', () => left.abort()).once('close', () => left.abort());
  try {
    await server.connect(new StdioServerTransport());
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await bench.close();
  }
}
