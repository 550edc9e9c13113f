import { join } from 'node:path';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import type { RunResult } from '../run/request.js';
import type { Settings } from '../settings/settings.js';
import type { Terminal } from './terminal.js';

/** Prints what a run found and where its page is, and gives the exit code. */
export function endWithReport(result: RunResult, settings: Settings, terminal: Terminal): number {
  const { report, folder } = result;
  terminal.print(`\n${terminalResult(report, folder)}\n\nReport: ${join(folder, 'report.html')}`);
  return endWith(conclude(result, settings), terminal);
}

export function endWith({ code, reason }: ReturnType<typeof conclude>, { fail }: Terminal): number {
  if (reason) fail(reason);
  return code;
}
