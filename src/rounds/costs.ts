import { shortHash } from '../base/hash.js';
import type { Report } from '../findings/report.js';
import type { Cost } from './ledger.js';

/** Older runs are added up, since nobody publishes their reports again. */
const MOST_RUNS = 100;

/** Nothing, for a run that used no model. Each shard is a run, since it may be merged more than once. */
export function costOf(report: Report, head: string): Cost[] {
  return (report.shards ?? [{ run: report.run.id, usage: report.usage }]).flatMap(({ run, usage }) =>
    run === undefined || !usage || usage.costUsd === 0
      ? []
      : { run: shortHash(run), head: head.slice(0, 7), usd: usage.costUsd ?? usage.leastCostUsd ?? null },
  );
}

/** Each run counts once, however often it is given. */
export function addCosts(known: readonly Cost[], more: readonly Cost[]): Cost[] {
  const byRun = new Map<string, Cost>();
  for (const cost of [...known, ...more]) {
    if ((byRun.get(cost.run)?.usd ?? 0) <= (cost.usd ?? 0)) byRun.set(cost.run, cost);
  }
  const costs = [...byRun.values()];
  if (costs.length <= MOST_RUNS) return costs;
  const older = costs.slice(0, -MOST_RUNS / 2);
  return [{ run: '', head: '', usd: totalOf(older).usd }, ...costs.slice(older.length)];
}

/** `usd` leaves out the runs whose price is unknown. */
export function totalOf(costs: readonly Cost[]): { usd: number; unpriced: boolean } {
  return { usd: costs.reduce((sum, { usd }) => sum + (usd ?? 0), 0), unpriced: costs.some(({ usd }) => usd === null) };
}

export function costsAt(costs: readonly Cost[], head: string): Cost[] {
  return costs.filter((cost) => cost.head === head.slice(0, 7));
}
