import { costsAt, totalOf } from '../rounds/costs.js';
import type { Cost } from '../rounds/ledger.js';

/** "$0.12 this round, $0.40 in all". Nothing if no model was ever used. */
export function costPhrase(costs: readonly Cost[], head: string): string | undefined {
  if (costs.length === 0) return undefined;
  const round = costsAt(costs, head);
  return round.length === costs.length
    ? `cost ${amountOf(costs)}`
    : `cost ${amountOf(round)} this round, ${amountOf(costs)} in all`;
}

/** Two dollar signs on one line would be read as maths, so each is a code span. */
function amountOf(costs: readonly Cost[]): string {
  const { usd, unpriced } = totalOf(costs);
  if (unpriced && usd === 0) return 'unknown';
  return `${unpriced ? 'at least ' : ''}\`${dollars(usd)}\``;
}

/** Less than a cent never reads as free. */
export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.0095 ? 4 : 2)}`;
}
