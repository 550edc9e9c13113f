import { join } from 'node:path';
import { systemClock } from '../base/clock.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import { merge } from '../run/merge/merge.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { EXIT } from '../run/shell.js';
import type { Invocation } from './arguments.js';
import { localSettings } from './local-settings.js';
import type { Shell } from './terminal.js';

/** Joins the shards' output folders, and gives the exit code. */
export async function mergeCommand(
  { flags, paths: folders }: Invocation,
  { log, print, fail, secrets, signal }: Shell,
): Promise<number> {
  const { settings, workspace } = await localSettings({ ...flags, command: ['merge'] }, secrets);
  try {
    const result = await merge({ settings, workspace, notes: [], log, secrets, clock: systemClock, signal }, folders);
    print(`\n${terminalResult(result.report, result.folder)}\n\nReport: ${join(result.folder, 'report.html')}`);
    const { code, reason } = conclude(result, settings);
    if (reason) fail(reason);
    return code;
  } catch (error) {
    if (!(error instanceof NothingToDo)) throw error;
    print(`Nothing to do: ${error.message}.`);
    return EXIT.passed;
  }
}
