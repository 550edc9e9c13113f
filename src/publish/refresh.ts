import type { Log } from '../base/log.js';
import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget, Target } from '../github/target.js';
import type { Ledger } from '../rounds/ledger.js';
import { recollect } from '../rounds/memory.js';
import { chooseUpdates, settle } from '../rounds/outbox.js';
import { withLedger } from '../rounds/stored-ledger.js';
import type { Settings } from '../settings/settings.js';
import { loadHistory, storedLedger } from './history.js';
import { pullWriter } from './pull-writer.js';
import { viewOf } from './summary-view.js';

export interface RefreshInput {
  github: GitHub;
  target: Target & { pull: PullRequestTarget };
  settings: Pick<Settings, 'name' | 'failOn'>;
  log: Log;
}

export interface Refreshed {
  /** Ids of the findings that this job has reported on the pull request, in any state. */
  known: ReadonlySet<string>;
  dismissed: ReadonlySet<string>;
  paused: boolean;
  /** Markdown for the job summary. */
  summary: string;
}

/**
 * Brings the summary and the threads in line with the commands on the pull request, and examines nothing.
 * Throws if the pull request cannot be read or the summary cannot be written.
 */
export async function refreshSummary({ github, target, settings, log }: RefreshInput): Promise<Refreshed> {
  const { pull } = target;
  const history = await loadHistory(github, pull.number, settings.name);
  const { threads, paused } = history;
  const writer = pullWriter(github, pull, settings.name);

  function obeying(stored: Ledger) {
    const entries = recollect({ ...history, ledger: stored });
    const updates = chooseUpdates(entries, threads, () => false);
    return { ledger: { ...stored, pause: history.ledger.pause, entries: [...entries.values()] }, updates };
  }

  const { ledger, updates } = obeying(history.ledger);
  const dismissed = new Set(ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id));
  const closed = new Set<string>();
  await writer
    .updateThreads(
      updates.filter(({ thread }) => dismissed.has(thread.findingId)),
      ({ thread }) => closed.add(thread.findingId),
    )
    .catch((error: unknown) => log.warning(`A thread was not resolved: ${explainFailure(error, 'contents: write')}`));

  let summary = '';
  await writer.putSummary((current) => {
    // A round may have ended meanwhile.
    const newest = settle(obeying(storedLedger(current, settings.name) ?? history.ledger).ledger, closed);
    ({ summary } = viewOf(newest, { target, settings, threads, draft: pull.draft, findings: [] }));
    const worthSaying = current.length + threads.length > 0 || paused;
    return worthSaying ? withLedger(summary, newest, settings.name) : undefined;
  });
  return { known: new Set(ledger.entries.map(({ id }) => id)), dismissed, paused, summary };
}
