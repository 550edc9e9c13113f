import { join } from 'node:path';
import { systemClock } from '../base/clock.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import { run } from '../run/run.js';
import { obeyStopRequests } from '../run/stop-request.js';
import type { Command, Settings } from '../settings/settings.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

/** Runs a command that produces a report, and gives the exit code. */
export async function reportCommand(
  command: Command,
  flags: Partial<Settings>,
  { log, print, fail, secrets, signal }: Shell,
): Promise<number> {
  const { settings, workspace } = await localSettings({ ...flags, command: [command] }, secrets);
  obeyStopRequests(settings.out);
  const start = await runnerOf(command);
  const result = await start({ settings, workspace, notes: [], log, secrets, clock: systemClock, signal });
  print(`\n${terminalResult(result.report, result.folder)}\n\nReport: ${join(result.folder, 'report.html')}`);
  const { code, reason } = conclude(result, settings);
  if (reason) fail(reason);
  return code;
}

async function runnerOf(command: Command): Promise<typeof run> {
  if (command === 'show') return (await import('../run/show-run.js')).runShow;
  return command === 'fix' ? (await import('../run/fix-run.js')).runFix : run;
}
