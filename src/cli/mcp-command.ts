import { systemClock } from '../base/clock.js';
import { readLaneSetup } from '../mcp/lane-service.js';
import { serveStdio } from '../mcp/serve.js';
import { EXIT } from '../run/shell.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

export async function mcpCommand(flags: Partial<Settings>, { log, secrets, signal }: Shell): Promise<number> {
  const lanes = readLaneSetup();
  const { settings, workspace } = lanes ?? (await localSettings(flags, secrets));
  for (const secret of lanes ? secretValues(settings, process.env) : []) secrets.add(secret);
  const changedLines = new Map(lanes?.changedLines.map(([path, lines]) => [path, new Set(lines)]));
  if (process.stdin.isTTY) log.info('This is an MCP server, for a client to start. It is waiting on standard input.');
  await serveStdio({ settings, workspace, changedLines, log, secrets, signal, clock: systemClock }, lanes);
  return EXIT.passed;
}
