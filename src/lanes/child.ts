import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { Log } from '../base/log.js';
import { LANE_SETUP_VARIABLE } from '../scout/driving/lane-protocol.js';
import type { LaneSetup } from '../scout/driving/lane-protocol.js';
import { removeTemporary } from '../system/busy-files.js';
import { childEnvironment } from '../system/child-environment.js';

const WORKFLOW_TOKEN = /^(?:GITHUB|GH)_TOKEN$/i;

/** A server that is ready to be connected to. */
export interface ServerEnd {
  transport: Transport;
  /** Where it saves its pictures. */
  folder: string;
  dispose(): Promise<void>;
}

/** Prepares `outrider mcp` as a child. It runs the pages' browser, so it is given neither the key nor GitHub's token. */
export async function childServer(setup: LaneSetup, key: string | undefined, log: Log): Promise<ServerEnd> {
  const home = await mkdtemp(join(tmpdir(), 'outrider-lanes-'));
  const [file, folder] = [join(home, 'setup.json'), join(home, 'out')];
  const settings = { ...setup.settings, apiKey: undefined, apiUrl: undefined, githubToken: undefined, out: folder };
  await writeFile(file, JSON.stringify({ ...setup, settings }), { mode: 0o600 });

  const withheld = [key, setup.settings.githubToken].flatMap((secret) => secret?.trim() || []);
  const inherited = Object.entries(childEnvironment()).filter(
    ([name, value]) => !WORKFLOW_TOKEN.test(name) && !withheld.some((secret) => value.includes(secret)),
  );
  const transport = new StdioClientTransport({
    command: process.execPath,
    // The compiled modules and the bundle's chunks both lie one folder below the entry.
    args: [join(dirname(dirname(fileURLToPath(import.meta.url))), 'cli.js'), 'mcp'],
    env: { ...Object.fromEntries(inherited), [LANE_SETUP_VARIABLE]: file },
    // Inherited, a page's words would reach the runner's command parser.
    stderr: 'pipe',
  });
  if (transport.stderr instanceof Readable) {
    createInterface(transport.stderr).on('line', (line) => log.debug(`The lanes' server: ${line}`));
  }
  return { transport, folder, dispose: () => removeTemporary(home) };
}
