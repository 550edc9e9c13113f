import { join } from 'node:path';
import type { Clock } from '../base/clock.js';
import { messageOf } from '../base/setup-error.js';
import type { Report } from '../findings/report.js';
import { explainFailure } from '../github/failure.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { openJournal } from '../journal/journal.js';
import type { Journal } from '../journal/journal.js';
import type { PullContext } from '../source/context.js';
import type { OutputFolder } from './output-folder.js';
import type { RunRequest } from './request.js';

export function journalIn(
  folder: OutputFolder,
  run: string,
  { log, clock, secrets }: Pick<RunRequest, 'log' | 'clock' | 'secrets'>,
): Journal {
  const onError = (error: unknown) => log.warning(`The journal cannot be written: ${messageOf(error)}`);
  return openJournal({ file: join(folder.path, JOURNAL_FILE), run, clock, secrets, onError });
}

export function timesSince(start: number, clock: Clock): Pick<Report['run'], 'startedAt' | 'seconds'> {
  return { startedAt: new Date(start).toISOString(), seconds: Math.round((clock.now() - start) / 100) / 10 };
}

/** Tells the pull request's ledger what a run that is no round has cost. */
export async function recordSpending(
  report: Report,
  pull: PullContext | undefined,
  { settings, signal, log }: RunRequest,
): Promise<void> {
  if (!pull) return;
  const { recordCancelledCost, recordCost } = await import('../publish/record-cost.js');
  const spending = { github: pull.github, target: pull.target, settings, report };
  await (signal.aborted ? recordCancelledCost(spending, pull, log) : recordCost(spending, pull)).catch(
    (error: unknown) => log.warning(`The cost was not recorded: ${explainFailure(error, 'pull-requests: write')}`),
  );
}
