import { count } from '../base/text.js';
import type { Change } from '../change/change.js';
import type { Finding } from '../findings/finding.js';
import type { SourceResult } from '../findings/source-result.js';
import { repositoryOf } from '../scratch/scratch.js';
import type { SourceContext } from '../source/context.js';
import type { Allotment } from './allotments.js';
import { objectionToProbes, objectionToReading } from './checkout-guard.js';
import { failedSource, supervise } from './supervise.js';
import type { TimedContext } from './supervise.js';

export function reviewDiff(
  allotment: Allotment,
  context: TimedContext,
  { failures = [], dividesCost }: { failures?: readonly Finding[] | undefined; dividesCost?: boolean },
): Promise<SourceResult> {
  return supervise(
    'review',
    async (own) => {
      const { review } = await import('../review/review.js');
      const model = await allotment.open();
      const { share } = allotment;
      const { Prover } = await import('../review/prover.js');
      const mayProbe = own.settings.probes && !objectionToProbes(own.pull);
      return withChange(own, async (change) => {
        const prover = mayProbe ? new Prover(change, own) : undefined;
        return review({ change, model, share, failures, prover, dividesCost }, own).finally(() => prover?.close());
      });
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
  const { openChange } = await import('../change/open.js');
  const change = await openChange(repositoryOf(context));
  try {
    return await use(change);
  } finally {
    await change.close();
  }
}
