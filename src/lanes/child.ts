import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { Log } from '../base/log.js';
import { SHORTEST_SECRET } from '../base/secrets.js';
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

  const inherited = withoutSecrets(childEnvironment(), [key, setup.settings.githubToken]);
  const transport = new StdioClientTransport({
    command: process.execPath,
    // The compiled modules and the bundle's chunks both lie one folder below the entry.
    args: [join(dirname(dirname(fileURLToPath(import.meta.url))), 'cli.js'), 'mcp'],
    env: { ...inherited, [LANE_SETUP_VARIABLE]: file },
    // Inherited, a page's words would reach the runner's command parser.
    stderr: 'pipe',
  });
  if (transport.stderr instanceof Readable) {
    createInterface(transport.stderr).on('line', (line) => log.debug(`The lanes' server: ${line}`));
  }
  return { transport, folder, dispose: () => removeTemporary(home) };
}

/** A local model's placeholder key, such as `x`, is part of many variables that the browser needs, so it must match whole. */
export function withoutSecrets(env: Record<string, string>, secrets: (string | undefined)[]): Record<string, string> {
  const withheld = secrets.flatMap((secret) => secret?.trim() || []);
  const holdsOne = (value: string) =>
    withheld.some((secret) => (secret.length < SHORTEST_SECRET ? value.trim() === secret : value.includes(secret)));
  return Object.fromEntries(
    Object.entries(env).filter(([name, value]) => !WORKFLOW_TOKEN.test(name) && !holdsOne(value)),
  );
}
