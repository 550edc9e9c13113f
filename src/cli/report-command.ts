import { systemClock } from '../base/clock.js';
import { run } from '../run/run.js';
import { announceStop } from '../run/shell.js';
import { obeyStopRequests } from '../run/stop-request.js';
import type { Command, Settings } from '../settings/settings.js';
import { endWithReport } from './ending.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

/** Runs a command that produces a report, and gives the exit code. */
export async function reportCommand(command: Command, flags: Partial<Settings>, shell: Shell): Promise<number> {
  const { log, secrets, signal } = shell;
  announceStop(signal, log);
  const { settings, workspace } = await localSettings({ ...flags, command: [command] }, secrets);
  obeyStopRequests(settings.out);
  const start = await runnerOf(command);
  const result = await start({ settings, workspace, notes: [], log, secrets, clock: systemClock, signal });
  return endWithReport(result, settings, shell);
}

async function runnerOf(command: Command): Promise<typeof run> {
  if (command === 'show') return (await import('../run/show-run.js')).runShow;
  return command === 'fix' ? (await import('../run/fix-run.js')).runFix : run;
}
