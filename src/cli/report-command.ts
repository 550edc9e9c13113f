import { join } from 'node:path';
import { systemClock } from '../base/clock.js';
import type { Secrets } from '../base/secrets.js';
import { repositoryRoot } from '../git/git.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import { readLocalConfig } from '../run/local-config.js';
import { run } from '../run/run.js';
import { withCredentials } from '../settings/credentials.js';
import { combineSettings } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { Command, Settings } from '../settings/settings.js';
import type { Terminal } from './terminal.js';

/** Runs a command that produces a report, and gives the exit code. */
export async function reportCommand(
  command: Command,
  flags: Partial<Settings>,
  { log, print, fail, secrets, signal }: Terminal & { secrets: Secrets; signal: AbortSignal },
): Promise<number> {
  const workspace = (await repositoryRoot(process.cwd())) ?? process.cwd();
  const file = await readLocalConfig(workspace, flags.config);
  const settings = withCredentials(combineSettings(file ?? {}, flags, { command: [command] }), process.env);
  for (const secret of secretValues(settings, process.env)) secrets.add(secret);

  const result = await run({ settings, workspace, notes: [], log, secrets, clock: systemClock, signal });
  print(`\n${terminalResult(result.report)}\n\nReport: ${join(result.folder, 'report.html')}`);
  const { code, reason } = conclude(result, settings);
  if (reason) fail(reason);
  return code;
}
