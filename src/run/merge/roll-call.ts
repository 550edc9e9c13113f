import { groupBy } from '../../base/group.js';
import { SetupError } from '../../base/setup-error.js';
import { listSome, oneLine, truncate } from '../../base/text.js';
import { shardName } from '../../findings/shard.js';
import type { MergedShard } from '../../findings/shard.js';
import { couldNotRun } from '../conclusion.js';
import type { Parcel, Reject } from './parcel.js';

export interface Member extends Parcel {
  /** Another job gave the same share, so the matrix is not what this one took it for. */
  isDuplicate: boolean;
}

/** Which shards are there to be merged. */
export interface Roll {
  /** In order. */
  members: [Member, ...Member[]];
  shards: MergedShard[];
  /** Sentences about what is absent or left out. With any, the result is partial. */
  problems: string[];
  /** Sentences about the work that a shard should have done and did not. With any, the merge fails. */
  failures: string[];
  /** Every share of one plan is here, once. */
  isFull: boolean;
}

export interface Expected {
  /** The pull request's head, where there is one. */
  head: string | undefined;
  /** The workspace's commit, which settles a tie. */
  commit: string | undefined;
}

const KEPT_OPEN = 'None of its earlier findings is closed.';

/** Takes the shards that belong together. Throws if there is none. */
export function callRoll(given: readonly (Parcel | Reject)[], expected: Expected): Roll {
  const rejects = given.filter((one) => 'cause' in one);
  const readable = withoutSuperseded(given.filter((one) => 'report' in one));
  const isCurrent = ({ report }: Parcel) => expected.head === undefined || report.run.head === expected.head;
  const [reference] = largestFamily(readable.filter(isCurrent), expected);
  const fitting = readable.filter((parcel) => {
    const cause = isCurrent(parcel)
      ? reference && misfit(parcel, reference)
      : "it was not made for the pull request's head";
    if (cause) rejects.push({ origin: parcel.origin, cause });
    return !cause;
  });
  const problems = rejects.map(({ origin, cause }) => `Left out ${origin}: ${cause}.`);

  const count = reference?.shard.count ?? 0;
  const members: Member[] = [];
  const shards = Array.from({ length: count }, (_, place): MergedShard => {
    const index = place + 1;
    const own = fitting.filter(({ shard }) => shard.index === index);
    const [first] = own;
    if (!first) return { index, state: 'missing' };
    const name = `Shard ${shardName(first.shard)}`;
    const { status, run, usage, sources } = first.report;
    const isDuplicate = own.length > 1;
    members.push({ ...first, isDuplicate });
    if (isDuplicate) {
      const origins = listSome(own.map(({ origin }) => origin));
      problems.push(
        `${name} came more than once, in ${origins}, and the first is used. ${KEPT_OPEN} Give each job its own \`shard\`.`,
      );
    } else if (status === 'failed') {
      problems.push(`${name} failed. ${KEPT_OPEN} ${sources.find(({ error }) => error)?.error ?? ''}`.trim());
    }
    return { index, state: isDuplicate ? 'duplicate' : status, run: run.id, seconds: run.seconds, usage };
  });

  const [lead, ...others] = members;
  if (!lead) throw new SetupError(['There is no shard to merge.', ...problems].join('\n'));
  const missing = shards.flatMap(({ index, state }) => (state === 'missing' ? shardName({ index, count }) : []));
  const unlike = describeUnlikePlans(lead, others);
  return {
    members: [lead, ...others],
    shards,
    problems: [...describeMissing(missing), ...problems, ...unlike],
    failures: [...describeMissing(missing), ...members.flatMap(describeFailedSources)],
    isFull: missing.length + unlike.length === 0 && !members.some(({ isDuplicate }) => isDuplicate),
  };
}

export function describeFailedSources({ report, shard }: Member): string[] {
  return report.sources
    .filter(couldNotRun)
    .map(({ source, error = '' }) => `In shard ${shardName(shard)}, \`${source}\` failed. ${error}`.trim());
}

function describeUnlikePlans(lead: Member, others: readonly Member[]): string[] {
  // Other commands bring other lanes and personas with them, so only the first difference is told.
  const differenceOf = ({ shard }: Member) =>
    (['commands', 'lanes', 'personas'] as const).find((part) => shard.plan?.[part] !== lead.shard.plan?.[part]);
  return [...groupBy(others, differenceOf)].flatMap(([part, some]) => {
    if (!part) return [];
    const names = listSome(some.map(({ shard }) => shardName(shard)));
    const who = `${some.length > 1 ? 'Shards' : 'Shard'} ${names}`;
    return `${who} had other ${part} than shard ${shardName(lead.shard)}, so some work fell to no shard. Give all shards the same settings.`;
  });
}

/** A later attempt replaces an earlier one, and a job's later step has the earlier ones' findings in its report. */
function withoutSuperseded(parcels: readonly Parcel[]): Parcel[] {
  const replaces = (later: Parcel, { shard, report: { run } }: Parcel) =>
    familyOf(later.report.run, later.shard) === familyOf(run, shard) &&
    later.shard.index === shard.index &&
    (later.shard.attempt > shard.attempt ||
      (later.report.run.id === run.id && later.report.run.startedAt > run.startedAt));
  return parcels.filter((parcel) => !parcels.some((other) => replaces(other, parcel)));
}

function familyOf({ name, commit }: Parcel['report']['run'], { count }: Parcel['shard']): string {
  return JSON.stringify([name, commit, count]);
}

function largestFamily(parcels: readonly Parcel[], { commit }: Expected): Parcel[] {
  const size = (family: Parcel[]) => new Set(family.map(({ shard }) => shard.index)).size;
  const isHere = ([first]: Parcel[]) => Number(first?.report.run.commit === commit);
  const families = [...groupBy(parcels, ({ report, shard }) => familyOf(report.run, shard)).values()];
  return families.sort((a, b) => size(b) - size(a) || isHere(b) - isHere(a))[0] ?? [];
}

function misfit({ report: { run }, shard }: Parcel, reference: Parcel): string | undefined {
  const theirs = reference.report.run;
  const commit = (sha: string | undefined) => (sha === undefined ? 'no commit' : `commit ${oneLine(sha).slice(0, 7)}`);
  if (shard.count !== reference.shard.count) {
    return `it is shard ${shardName(shard)}, and the others divide the work by ${reference.shard.count}`;
  }
  if (run.commit !== theirs.commit) return `it examined ${commit(run.commit)}, and the others ${commit(theirs.commit)}`;
  return run.name === theirs.name
    ? undefined
    : `its \`name\` is "${truncate(oneLine(run.name), 64)}", unlike the others'`;
}

function describeMissing(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return names.length === 1
    ? [`Shard ${names[0]} is missing. ${KEPT_OPEN} Run its job again.`]
    : [`Shards ${listSome(names, 8)} are missing. None of their earlier findings is closed. Run their jobs again.`];
}
