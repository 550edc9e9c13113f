import { combineCoverage } from '../../findings/combine.js';
import type { Coverage, Examined, RouteCoverage } from '../../findings/coverage.js';
import type { Report } from '../../findings/report.js';
import { LEFT_TO_ANOTHER } from '../../findings/shard.js';
import { describeSkipped } from '../../scout/gaps.js';
import { describeFailedSources } from './roll-call.js';
import type { Member, Roll } from './roll-call.js';

export const UNCLAIMED = 'the shard that had it did not report on it';

/** The shards' coverage as that of one run. What rests on the work of every shard holds only if every shard did it. */
export function joinCoverage({ members, problems, isFull }: Roll): Coverage {
  const all = members.flatMap(({ report }) => report.coverage.routes);
  const isLeft = ({ reason }: RouteCoverage) => reason === LEFT_TO_ANOTHER;
  // An owner's own reason for skipping a route goes first, and so is kept.
  const owned = [...all.filter((route) => !isLeft(route)), ...all.filter(isLeft)];
  const { routes } = combineCoverage([{ routes: owned, gaps: [], examined: [] }]);
  const unclaimed = routes.filter(isLeft).map(({ route }) => route);
  const gaps = [
    ...problems,
    // A shard that failed altogether is among the problems.
    ...members.filter(({ report }) => report.status !== 'failed').flatMap(describeFailedSources),
    ...(unclaimed.length > 0 ? [describeSkipped(UNCLAIMED, unclaimed.sort())] : []),
    ...members.flatMap(({ report }) => report.coverage.gaps),
  ];
  return {
    routes: routes
      .map((route) => (isLeft(route) ? { ...route, reason: UNCLAIMED } : route))
      .sort((a, b) => Number(a.state === 'skipped') - Number(b.state === 'skipped') || (a.route < b.route ? -1 : 1)),
    gaps: [...new Set(gaps)],
    examined: [
      ...ofScout(members, isFull, unclaimed.length === 0),
      ...ofPlaytest(members, isFull),
      ...members.flatMap(statementsOf).filter(({ source }) => source !== 'scout' && source !== 'playtest'),
    ],
  };
}

/** A source that failed closes nothing, although the same source of another shard makes it count as run. */
function statementsOf({ report, isDuplicate }: Member): Examined[] {
  const ran = new Set(report.sources.flatMap(({ source, status }) => (status === 'failed' ? [] : source)));
  return isDuplicate ? [] : report.coverage.examined.filter(({ source }) => ran.has(source));
}

function ofScout(members: readonly Member[], isFull: boolean, isAllClaimed: boolean): Examined[] {
  const statements = members.flatMap(statementsOf).filter(({ source }) => source === 'scout');
  const isWhole = isFull && members.every(({ report }) => scoutedToTheEnd(report));
  const crawls = statements.filter(({ places }) => places.length > 0);
  const exhaustive = isWhole && isAllClaimed && crawls.every((statement) => statement.exhaustive);
  return statements
    .filter(({ foreign }) => !foreign || (isWhole && isAllClaimed))
    .map(({ foreign: _foreign, ...statement }) => ({
      ...statement,
      exhaustive: exhaustive && statement.exhaustive,
      // A control that pages share is operated on one of them, which may be an absent shard's.
      operated: isWhole ? statement.operated : undefined,
    }));
}

function scoutedToTheEnd({ sources, coverage }: Report): boolean {
  const scout = sources.find(({ source }) => source === 'scout');
  // One whose model stopped short afterwards has still operated everything.
  const hasOperated = coverage.examined.some(
    ({ operated, places }) =>
      operated && coverage.routes.some(({ route, state }) => state === 'explored' && places.includes(route)),
  );
  if (!scout || scout.status === 'failed') return false;
  return scout.status === 'complete' || scout.stop === 'routes' || hasOperated;
}

/** A finding of the playtest ends when no persona meets it again, so every shard that has personas must say so. */
function ofPlaytest(members: readonly Member[], isFull: boolean): Examined[] {
  const isPlaytest = ({ source }: Pick<Examined, 'source'>) => source === 'playtest';
  const byShard = members
    .filter(({ report }) => report.sources.some(isPlaytest))
    .map((member) => statementsOf(member).filter(isPlaytest));
  const isAgreed = (id: string) => isFull && byShard.every((own) => own.some(({ gone }) => gone?.includes(id)));
  return byShard.flat().map((statement) => ({ ...statement, gone: statement.gone?.filter(isAgreed) }));
}
