import type { App } from '../app/app.js';
import type { Usage } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { Budget } from '../model/budget.js';
import type { Brief } from '../settings/brief.js';
import { allot } from './allotments.js';
import type { Plan } from './plan.js';
import { play, prepareProgram } from './playtesting.js';
import type { Workflow } from './request.js';
import { importResults, reviewDiff } from './reviewing.js';
import { openApp, visitApp } from './scouting.js';
import { costCap, usageOf } from './spending.js';
import { failedSource } from './supervise.js';
import type { RunContext } from './supervise.js';
import { runVerify } from './verifying.js';

const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;

const BLIND =
  'The change was not reviewed: without the earlier rounds, a review could repeat comments or overspend. Run the job again.';

const BLIND_LANES = 'No model explored the app: without the earlier rounds, it could repeat comments or overspend.';

export interface Examination {
  results: SourceResult[];
  url: string | undefined;
  usage: Usage;
  notes: string[];
}

/** Runs the planned sources side by side. The caller stops the app, after the report is safe on disk. */
export async function runSources(
  plan: Plan & { brief: Brief },
  app: App,
  shared: RunContext,
  blind: boolean,
  workflow: Workflow | undefined,
): Promise<Examination> {
  const { settings, clock, earlier } = shared;
  // These come first: they have their own time limits, and may write the files that are imported.
  // The lanes do not run beside the app, whose port and build folder they may need.
  const verified = plan.verify ? await runVerify(app, shared) : undefined;
  const visitors = [
    ...(plan.scout ? ['scout' as const] : []),
    ...(plan.playtest === 'app' ? ['playtest' as const] : []),
  ];
  const opened = visitors.length > 0 ? await openApp(app, shared) : undefined;
  const unplayable = plan.playtest === 'program' ? await prepareProgram(app, shared) : undefined;
  const url = typeof opened === 'string' ? opened : undefined;

  const allowed = settings.maxMinutes * 60_000;
  const context = {
    ...shared,
    deadline: clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS),
  };
  const { maxTurns, maxTokens, maxCost } = settings;
  const dividesCost = plan.spenders === 'review';
  const maxCostUsd = costCap(shared) / (typeof plan.spenders === 'number' ? plan.spenders : 1);
  const budget = new Budget({ maxTurns, maxTokens, maxCostUsd, clock });

  const canPlay = plan.playtest === 'app' ? url !== undefined : !unplayable;
  const models = {
    lanes: url && !blind ? plan.lanes : undefined,
    players: canPlay && !blind ? plan.players : undefined,
  };
  const { review, lanes, playtest } = allot({ ...plan, ...models }, budget, context);
  const playing = { brief: plan.brief, allotment: playtest };

  const finished = await Promise.all([
    typeof opened === 'string'
      ? visitApp(app, opened, context, workflow, {
          scouts: plan.scout,
          lanes,
          playing: plan.playtest === 'app' ? playing : undefined,
        })
      : opened &&
        visitors.map((source) =>
          failedSource(source, opened.stop, opened.stop === 'cancelled' ? undefined : opened.error),
        ),
    plan.playtest === 'program' ? (unplayable ?? play(playing, context, { url: undefined })) : undefined,
    review &&
      (blind
        ? failedSource('review', 'could-not-start', BLIND)
        : reviewDiff(review, context, { failures: verified?.findings, dividesCost }).finally(() => review.release())),
    plan.sarif ? importResults(context) : undefined,
  ]);
  const results = [...finished.flat(), verified].filter((result) => result !== undefined);
  const notes = [...budget.notes, ...(blind && (plan.lanes ?? plan.players) ? [BLIND_LANES] : [])];
  if (costCap(shared) < maxCost && results.some(({ stop }) => stop === 'cost')) {
    notes.push(
      `Earlier rounds cost $${earlier.spentUsd.toFixed(2)} of the $${settings.maxPrCost} that \`max-pr-cost\` allows.`,
    );
  }
  return { results, url, notes, usage: usageOf(budget) };
}
