import { count, listSome } from '../base/text.js';
import { isMended } from '../findings/fix.js';
import type { SourceOutcome } from '../findings/report.js';
import { failedLanes } from '../findings/verification.js';
import { failedInWords } from '../report/verify-words.js';
import type { Settings } from '../settings/settings.js';
import type { RunResult } from './request.js';
import { EXIT } from './shell.js';

/** Whether a source makes the run exit with 2: it examined nothing, or its app or its browser went away. */
export function couldNotRun({ status, lost }: SourceOutcome): boolean {
  return status === 'failed' || lost !== undefined;
}

/** The reasons of the sources that could not run. */
export function failuresOf(sources: readonly SourceOutcome[]): string[] {
  const reasons = sources.filter(couldNotRun).map(({ source, error }) => error ?? `The ${source} examined nothing.`);
  return [...new Set(reasons)];
}

/** The exit code of a run, and the reason when it is not 0. */
export function conclude(
  { failures, blocking, report }: RunResult,
  { failOn }: Settings,
): { code: number; reason?: string } {
  if (failures.length > 0) return { code: EXIT.couldNotRun, reason: failures.join('\n') };
  if (report.fix) {
    return isMended(report.fix) ? { code: EXIT.passed } : { code: EXIT.gateFailed, reason: 'No fix was verified.' };
  }
  const failed = failedLanes(report.verify);
  if (failed.length > 0) return { code: EXIT.gateFailed, reason: `The gate failed: ${failedInWords(failed)}.` };
  if (blocking.length === 0) return { code: EXIT.passed };
  const ids = listSome(
    blocking.map(({ id }) => id),
    5,
  );
  const unknown = blocking.some(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'unknown');
  const baseline = unknown
    ? ' Findings that were not compared with the base count too, and may be older; a baseline would narrow it.'
    : '';
  return {
    code: EXIT.gateFailed,
    reason: `The gate failed: ${count(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
  };
}
