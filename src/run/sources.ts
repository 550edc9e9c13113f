import type { App } from '../app/app.js';
import type { Usage } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { Budget } from '../model/budget.js';
import type { Plan } from './plan.js';
import type { Workflow } from './request.js';
import { importResults, reviewDiff } from './reviewing.js';
import { openApp, scoutApp } from './scouting.js';
import { failedSource } from './supervise.js';
import type { RunContext } from './supervise.js';

const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;

const BLIND =
  'The change was not reviewed: without the earlier rounds, a review could repeat comments or overspend. Run the job again.';

export interface Examination {
  results: SourceResult[];
  url: string | undefined;
  usage: Usage;
  notes: string[];
}

/** Runs the planned sources side by side. The caller stops the app, after the report is safe on disk. */
export async function examine(
  plan: Plan,
  app: App,
  shared: RunContext,
  blind: boolean,
  workflow: Workflow | undefined,
): Promise<Examination> {
  const { settings, clock, earlier, pull } = shared;
  // This comes first: it has its own time limits, and `setup` may write the files that are imported.
  const opened = plan.scout ? await openApp(app, shared) : undefined;
  const url = typeof opened === 'string' ? opened : undefined;

  const allowed = settings.maxMinutes * 60_000;
  const context = {
    ...shared,
    deadline: clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS),
  };
  const leftForPull = pull ? Math.max(0, settings.maxPrCost - earlier.spentUsd) : Infinity;
  const { maxTurns, maxTokens, maxCost } = settings;
  const budget = new Budget({ maxTurns, maxTokens, maxCostUsd: Math.min(maxCost, leftForPull), clock });

  const finished = await Promise.all([
    typeof opened === 'string' ? scoutApp(app, opened, context, workflow) : opened,
    plan.review &&
      (blind ? failedSource('review', 'could-not-start', BLIND) : reviewDiff(plan.review, budget, context)),
    plan.sarif ? importResults(context) : undefined,
  ]);
  const results = finished.filter((result) => result !== undefined);
  const notes = [...budget.notes];
  if (leftForPull < maxCost && results.some(({ stop }) => stop === 'cost')) {
    notes.push(
      `Earlier rounds cost $${earlier.spentUsd.toFixed(2)} of the $${settings.maxPrCost} that \`max-pr-cost\` allows.`,
    );
  }
  const { usage, spentUsd } = budget;
  return {
    results,
    url,
    notes,
    usage: usage.costUsd === null && spentUsd > 0 ? { ...usage, leastCostUsd: spentUsd } : usage,
  };
}
