import { dealt, isLead, shardName } from '../findings/shard.js';
import type { Shard, ShardRecord } from '../findings/shard.js';
import { castOf } from '../playtest/personas.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { Settings } from '../settings/settings.js';
import type { Plan } from './plan.js';
import type { Workflow } from './request.js';

/**
 * The plan and the settings, narrowed to this shard's personas, verify lanes and imports.
 * Routes and review units are known only later, so the scout and the review divide their own.
 */
export function shareOf(whole: Plan, settings: Settings): { plan: Plan; settings: Settings } {
  const { shard } = settings;
  if (!shard) return { plan: whole, settings };
  const personas = dealt(shard, castOf(settings));
  const verify = lanesOf(shard, settings.verify);
  const reports = isLead(shard) ? settings.reports : [];
  const plan = {
    ...whole,
    ...(personas.length === 0 && { playtest: undefined, players: undefined }),
    sarif: whole.sarif && isLead(shard),
    verify: whole.verify && verify.length + reports.length > 0,
  };
  const hasWork = plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify;
  return {
    plan: { ...plan, notes: [...plan.notes, hasWork ? shardNote(shard) : emptyNote(shard)] },
    settings: { ...settings, personas, verify, reports },
  };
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

export function shardRecord(
  { shard }: Settings,
  workflow: Workflow | undefined,
  blind: boolean,
): ShardRecord | undefined {
  return shard && { ...shard, attempt: Number(workflow?.target.runAttempt) || 1, blind: blind || undefined };
}
