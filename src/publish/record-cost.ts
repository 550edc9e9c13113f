import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../base/log.js';
import { explainFailure } from '../github/failure.js';
import type { PullRequestTarget } from '../github/target.js';
import { addCosts, costOf } from '../rounds/costs.js';
import { EMPTY_LEDGER } from '../rounds/ledger.js';
import { withoutMarker } from '../rounds/markers.js';
import { withLedger } from '../rounds/stored-ledger.js';
import { storedLedger } from './history.js';
import type { PublishInput } from './publication.js';
import { pullWriter } from './pull-writer.js';
import { viewOf } from './summary-view.js';

const CANCELLED_MS = 2000;

type Spending = Pick<PublishInput, 'github' | 'target' | 'settings' | 'report'>;

/** What an overtaken run found is out of date, but what it paid still counts towards the pull request's cap. */
export async function recordCost(
  { github, report, settings, target }: Spending,
  pull: PullRequestTarget,
): Promise<void> {
  const paid = costOf(report, pull.headSha);
  if (paid.length === 0) return;
  await pullWriter(github, pull, settings.name).putSummary((current) => {
    const stored = current.length === 0 ? EMPTY_LEDGER : storedLedger(current, settings.name);
    if (!stored) return undefined;
    const ledger = { ...stored, costs: addCosts(stored.costs, paid) };
    const viewpoint = { target, settings, threads: [], draft: pull.draft, findings: [] };
    const said = current.find(({ intact }) => intact);
    return withLedger(said ? withoutMarker(said.body) : viewOf(ledger, viewpoint).summary, ledger, settings.name);
  });
}

/** A cancelled job has only seconds left, so this does not wait for a slow host. */
export async function recordCancelledCost(spending: Spending, pull: PullRequestTarget, log: Log): Promise<void> {
  const recording = recordCost(spending, pull).catch((error: unknown) =>
    log.warning(`This run's cost was not recorded: ${explainFailure(error, 'pull-requests: write')}`),
  );
  await Promise.race([recording, sleep(CANCELLED_MS, undefined, { ref: false })]);
}
