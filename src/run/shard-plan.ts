import { shortHash } from '../base/hash.js';
import { dealt, isLead, shardName } from '../findings/shard.js';
import type { PlanRecord, Shard, ShardRecord } from '../findings/shard.js';
import type { SourceResult } from '../findings/source-result.js';
import { castOf } from '../playtest/personas.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { Settings } from '../settings/settings.js';
import { NothingToDo } from './nothing-to-do.js';
import type { Plan } from './plan.js';
import type { Workflow } from './request.js';

/** A shard reports even when the run has no work, or the merge could not tell it from one that crashed. */
export function planOrIdle({ shard }: Settings, makePlan: () => Plan): Plan {
  try {
    return makePlan();
  } catch (error) {
    if (!shard || !(error instanceof NothingToDo)) throw error;
    return { scout: false, lanes: undefined, review: undefined, sarif: false, needless: error.message, notes: [] };
  }
}

/**
 * The plan and the settings, narrowed to this shard's personas, verify lanes and imports.
 * Routes and review units are known only later, so the scout and the review divide their own.
 */
export function shareOf(whole: Plan, settings: Settings): { plan: Plan; settings: Settings } {
  const { shard } = settings;
  if (!shard) return { plan: whole, settings };
  if (whole.needless) return { plan: { ...whole, notes: [`Nothing to do: ${whole.needless}.`] }, settings };
  const personas = dealt(shard, castOf(settings));
  const verify = lanesOf(shard, settings.verify);
  const reports = isLead(shard) ? settings.reports : [];
  const plan = {
    ...whole,
    ...(personas.length === 0 && { playtest: undefined, players: undefined }),
    sarif: whole.sarif && isLead(shard),
    verify: whole.verify && verify.length + reports.length > 0,
    spenders: spendersOf(whole, shard, settings),
  };
  const hasWork = plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify;
  return {
    plan: { ...plan, notes: [...plan.notes, hasWork ? shardNote(shard) : emptyNote(shard)] },
    settings: { ...settings, personas, verify, reports },
  };
}

/** Shards cannot tell each other what they spend, so all that may have work for a model get an equal part. */
function spendersOf({ review, lanes, players }: Plan, { count }: Shard, settings: Settings): Plan['spenders'] {
  if (lanes || (review && players)) return count;
  return review ? 'review' : Math.min(count, castOf(settings).length);
}

/** The `first` lanes build what the others need, so they go wherever another lane goes. */
function lanesOf(shard: Shard, lanes: readonly VerifyLane[]): VerifyLane[] {
  const others = lanes.filter(({ first }) => !first);
  if (others.length === 0) return isLead(shard) ? [...lanes] : [];
  const own = dealt(shard, others);
  return own.length > 0 ? lanes.filter((lane) => lane.first || own.includes(lane)) : [];
}

function shardNote(shard: Shard): string {
  return `This is shard ${shardName(shard)}. \`merge\` joins the shards, publishes and applies \`fail-on\`.`;
}

function emptyNote(shard: Shard): string {
  return `Shard ${shardName(shard)} has nothing to do: the other shards have all of the work.`;
}

/** A note that a shard made about itself, which the merged report has no use for. */
export function isShardNote(note: string, shard: Shard): boolean {
  return note === shardNote(shard) || note === emptyNote(shard);
}

/** Every shard's scout loads the pages, so only its result shows that it had none of its own. */
export function withIdleScout({ shard }: Settings, results: readonly SourceResult[]): SourceResult[] {
  const isIdle = ({ source, status, findings, coverage }: SourceResult) =>
    source === 'scout' &&
    status === 'complete' &&
    findings.length === 0 &&
    coverage.routes.every(({ state }) => state === 'skipped') &&
    coverage.examined.every(({ gone }) => !gone?.length);
  return results.map((result) => (shard && isIdle(result) ? { ...result, idle: true } : result));
}

/** Takes the plan and the settings of the whole run. */
export function shardRecord(
  whole: Plan,
  settings: Settings,
  workflow: Workflow | undefined,
  blind: boolean,
): ShardRecord | undefined {
  return (
    settings.shard && {
      ...settings.shard,
      attempt: Number(workflow?.target.runAttempt) || 1,
      blind: blind || undefined,
      plan: planRecord(whole, settings),
      needless: whole.needless,
    }
  );
}

function planRecord({ scout, lanes, playtest, review, sarif, verify }: Plan, settings: Settings): PlanRecord {
  return {
    commands: shortHash(...[scout, lanes, playtest, review, sarif, verify].map((part) => (part ? 1 : 0))),
    lanes: shortHash(...(verify ? settings.verify.map(({ name, first }) => (first ? `${name} first` : name)) : [])),
    personas: shortHash(...(playtest ? castOf(settings).map(({ name }) => name) : [])),
  };
}
