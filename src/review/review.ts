import { count } from '../base/text.js';
import type { Change } from '../change/change.js';
import type { Finding } from '../findings/finding.js';
import { isLead } from '../findings/shard.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Model } from '../model/model.js';
import type { Share } from '../model/share.js';
import type { Files } from '../rounds/identity.js';
import type { SourceContext } from '../source/context.js';
import { readBriefing } from './briefing/briefing.js';
import { judgeCriteria, leftToLead, unjudged } from './criteria/criteria.js';
import { priorsOf } from './earlier-findings.js';
import { investigate } from './investigate.js';
import { Progress } from './progress.js';
import type { Prover } from './prover.js';
import { recheck } from './recheck.js';
import { resultOf } from './result.js';
import { isSpent } from './session.js';
import type { ReviewSession } from './session.js';
import { divide, shardsAtWork } from './shards.js';
import { survey } from './survey.js';
import { examinedBefore, tasksOf } from './tasks.js';
import { relatedIn } from './units/related.js';
import { unitsOf } from './units/units.js';
import { workspaceNumbering } from './workspace-lines.js';

/** Each is a part of what is left when its turn comes. What a pass does not spend goes to the next. */
const SHARES = { recheck: 0.3, survey: 0.45, investigate: 0.85, criteria: 0.6 };

export interface Reviewing {
  change: Change;
  model: Model;
  share: Share;
  /** What the verify lanes found in this run. */
  failures?: readonly Finding[];
  prover?: Prover | undefined;
  /** The share holds the money of all shards, of which this one may spend its part. */
  dividesCost?: boolean | undefined;
}

/** Reviews what earlier rounds have not, and checks their findings where the code has changed. */
export async function review(
  { change, model, share: given, failures, prover, dividesCost }: Reviewing,
  context: SourceContext,
): Promise<SourceResult> {
  const { settings, earlier, log } = context;
  const entries = earlier.entries.filter(({ source }) => source === 'review');
  const [{ units, skipped }, briefing] = await Promise.all([
    unitsOf(change, { exclude: settings.reviewExclude }),
    readBriefing(change, context, failures),
  ]);
  const paths = [...units.map(({ path }) => path), ...entries.flatMap(({ location }) => location?.path ?? [])];
  const session: ReviewSession = {
    change,
    model,
    context,
    briefing,
    prover,
    units,
    related: relatedIn(change),
    files: await readFiles(change, paths),
    known: earlier.marks('review'),
  };

  const wasExamined = examinedBefore(session);
  const [tasks, priors] = [tasksOf(session, wasExamined), priorsOf(session, entries)];
  const share = dividesCost
    ? given.share({ mostCostUsd: given.left.costUsd / shardsAtWork(session, tasks, priors) })
    : given;
  const progress = new Progress(...divide(session, tasks, priors), settings.full);
  const inWorkspace = workspaceNumbering(session);
  // The criteria are about the whole change, so one shard judges them.
  const judges = isLead(settings.shard);
  let judged = judges ? unjudged(session) : await leftToLead(session);
  const result = () => resultOf(session, { progress, judged, skipped, wasExamined, inWorkspace });
  context.keepPartial(result);
  log.info(opening(progress, model));

  await prover?.rerun(progress.priors.filter(({ isForeign }) => !isForeign));
  const due = progress.priors.filter(({ fate }) => fate === 'due');
  if (due.length > 0) log.info(`Checking ${count(due.length, 'earlier finding')} again.`);
  await recheck(session, due, progress.tasks, share.share({ fraction: SHARES.recheck }));

  let advancing = await surveyAndInvestigate(
    session,
    progress,
    share,
    judged.unread.length > 0 ? SHARES.investigate : 1,
  );
  if (judges)
    judged = await judgeCriteria(session, share.share({ fraction: progress.pending.length > 0 ? SHARES.criteria : 1 }));
  while (advancing) advancing = await surveyAndInvestigate(session, progress, share, 1);
  const starved = due.filter(({ fate, halt }) => fate === 'due' && halt && isSpent(halt));
  await recheck(session, starved, progress.tasks, share);

  return result();
}

/**
 * Surveys with part of what is left, so that the second pass can always follow, and then checks what that raised.
 * Tells whether any unit was surveyed.
 */
async function surveyAndInvestigate(
  session: ReviewSession,
  progress: Progress,
  share: Share,
  forSecondPass: number,
): Promise<boolean> {
  const { clock, log } = session.context;
  const { pending } = progress;
  if (pending.length === 0) return false;
  const candidates = await survey(session, progress, pending, {
    share: share.share({ fraction: SHARES.survey }),
    lastStart: clock.now() + share.left.milliseconds * SHARES.survey,
  });
  if (candidates.length > 0) log.info(`Trying to refute ${count(candidates.length, 'suspicion')}.`);
  await investigate(session, progress, candidates, share.share({ fraction: forSecondPass }));
  return progress.pending.length < pending.length;
}

async function readFiles({ head }: Change, paths: readonly string[]): Promise<Files> {
  const read = await Promise.all([...new Set(paths)].map(async (path) => ({ path, text: await head.read(path) })));
  return new Map(read.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]])));
}

function opening({ tasks, pending }: Progress, model: Model): string {
  if (tasks.length === 0) return 'The change has no code to review.';
  const own = tasks.filter(({ isForeign }) => !isForeign);
  if (pending.length === 0 && own.length < tasks.length) return 'This shard has no unit left to review.';
  if (pending.length === 0) return 'Earlier rounds have reviewed all of this change.';
  const carried = own.length - pending.length;
  const rest = carried > 0 ? ` Earlier rounds cover the other ${carried}.` : '';
  return `Reviewing ${count(pending.length, 'unit')} of the change with ${model.id}.${rest}`;
}
