import { groupBy } from '../../base/group.js';
import { SOURCES } from '../../findings/finding.js';
import type { Lanes } from '../../findings/lanes.js';
import { combineUsage } from '../../findings/combine.js';
import { NO_USAGE } from '../../findings/report.js';
import type { Report } from '../../findings/report.js';
import { sharesOf } from '../../findings/review.js';
import type { Review, UnitCoverage } from '../../findings/review.js';
import { isLead, LEFT_TO_ANOTHER } from '../../findings/shard.js';
import type { LaneRecord, LaneState } from '../../findings/verification.js';
import type { Member } from './roll-call.js';

export const UNCLAIMED_UNIT = 'The shard that had it did not report on it.';

const WORST_FIRST: readonly LaneState[] = ['fail', 'interrupted', 'flaky', 'known', 'pass', 'skipped'];

/** Every shard lists every unit, and its owner knows what became of it. */
export function joinReviews(members: readonly Member[]): Review | undefined {
  const reviews = members.flatMap(({ report }) => report.review ?? []);
  const [first] = reviews;
  if (!first) return undefined;
  const isLeft = ({ reason }: UnitCoverage) => reason === LEFT_TO_ANOTHER;
  const units = first.units.map((unit, place) => {
    const accounts = reviews
      .flatMap((review) => review.units[place] ?? [])
      .filter((other) => other.path === unit.path && other.line === unit.line && !isLeft(other));
    const unclaimed = { ...unit, reason: UNCLAIMED_UNIT };
    return accounts.find(({ state }) => state !== 'carried') ?? accounts[0] ?? unclaimed;
  });
  const judge = members.find(({ shard }) => isLead(shard))?.report.review;
  return {
    model: first.model,
    units,
    shares: sharesOf(units),
    criteria: judge?.criteria ?? [],
    criteriaUnread: judge?.criteriaUnread ?? ['the description and its linked issues'],
  };
}

export function joinModelLanes(members: readonly Member[], isFull: boolean): Lanes | undefined {
  const parts = members.flatMap(({ report }) => report.lanes ?? []);
  const [first] = parts;
  if (!first) return undefined;
  const judges = parts.flatMap(({ judge }) => judge ?? []);
  return {
    model: first.model,
    level: first.level,
    levelMet: isFull && parts.every(({ levelMet }) => levelMet),
    lanes: members.flatMap(({ report, shard }) =>
      (report.lanes?.lanes ?? []).map((lane) => ({ ...lane, name: `${lane.name} of shard ${shard.index}` })),
    ),
    merged: parts.flatMap(({ merged }) => merged),
    judge:
      judges.length > 0
        ? {
            calls: judges.reduce((sum, { calls }) => sum + calls, 0),
            failures: judges.reduce((sum, { failures }) => sum + failures, 0),
            off: judges.some(({ off }) => off),
            usage: judges.map(({ usage }) => usage).reduce(combineUsage, NO_USAGE),
          }
        : undefined,
  };
}

/** A `first` lane runs in several shards, and its worst run counts. */
export function joinVerifyLanes(members: readonly Member[]): LaneRecord[] {
  const lanes = members.flatMap(({ report }) => report.verify?.lanes ?? []);
  return [...groupBy(lanes, ({ name }) => name).values()].flatMap((runs) =>
    runs.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state)).slice(0, 1),
  );
}

/** Each shard's marks come most important first, and a full ledger drops the tail, so they are taken in turns. */
export function joinMarks(members: readonly Member[]): Report['marks'] {
  const joined = SOURCES.flatMap((source) => {
    const lists = members.map(({ report }) => report.marks?.[source]).filter((list) => list !== undefined);
    const ranked = lists.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
    return lists.length > 0 ? [[source, [...new Set(ranked.map(([, mark]) => mark))]] as const] : [];
  });
  return joined.length > 0 ? Object.fromEntries(joined) : undefined;
}
