import { systemClock } from '../base/clock.js';
import { merge } from '../run/merge/merge.js';
import type { Invocation } from './arguments.js';
import { endWithReport } from './ending.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

/** Joins the shards' output folders, and gives the exit code. */
export async function mergeCommand({ flags, paths: folders }: Invocation, shell: Shell): Promise<number> {
  const { log, secrets, signal } = shell;
  const { settings, workspace } = await localSettings({ ...flags, command: ['merge'] }, secrets);
  const result = await merge({ settings, workspace, notes: [], log, secrets, clock: systemClock, signal }, folders);
  return endWithReport(result, settings, shell);
}
