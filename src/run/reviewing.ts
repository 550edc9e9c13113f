import { count } from '../base/text.js';
import type { Change } from '../change/change.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Budget } from '../model/budget.js';
import type { ModelChoice } from '../model/choice.js';
import type { SourceContext } from '../source/context.js';
import { objectionToReading } from './checkout-guard.js';
import { failedSource, supervise } from './supervise.js';
import type { TimedContext } from './supervise.js';

export function reviewDiff(choice: ModelChoice, budget: Budget, context: TimedContext): Promise<SourceResult> {
  return supervise(
    'review',
    async (own) => {
      const { openModel } = await import('../model/model.js');
      const { review } = await import('../review/review.js');
      const model = await openModel(choice, own);
      const share = budget.share({ deadline: own.deadline });
      return withChange(own, (change) => review({ change, model, share }, own));
    },
    context,
  );
}

export async function importResults(context: TimedContext): Promise<SourceResult> {
  const objection = objectionToReading(context.pull);
  if (objection) return failedSource('sarif', 'could-not-start', objection);
  const { importSarif } = await import('../sarif/import.js');
  return supervise(
    'sarif',
    async (own) => (own.pull ? importSarif(own) : onLocalBranch(await importSarif(own), own)),
    context,
  );
}

/** With no rounds to fold the backlog away, a branch's review leaves out the files that it did not touch. */
async function onLocalBranch(result: SourceResult, context: SourceContext): Promise<SourceResult> {
  const changed = await withChange(context, async ({ files }) => new Set(files.map(({ path }) => path))).catch(
    (error: unknown) => {
      if (context.settings.base) throw error;
      return new Set<string>();
    },
  );
  if (changed.size === 0) return result;
  const findings = result.findings.filter(({ location }) => changed.has(location?.path ?? ''));
  const outside = result.findings.length - findings.length;
  if (outside > 0) context.log.info(`Left out ${count(outside, 'result')} outside the changed files.`);
  return { ...result, findings, marks: undefined };
}

async function withChange<T>(context: SourceContext, use: (change: Change) => Promise<T>): Promise<T> {
  const { workspace, settings, pull, log, signal } = context;
  const { openChange } = await import('../change/open.js');
  const change = await openChange({ workspace, base: settings.base, pull, token: settings.githubToken, log, signal });
  try {
    return await use(change);
  } finally {
    await change.close();
  }
}
