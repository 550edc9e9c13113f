import { count, dollars } from '../base/text.js';
import type { Report, Usage } from '../findings/report.js';
import { costOf, costsAt, totalOf } from '../rounds/costs.js';
import type { Cost } from '../rounds/ledger.js';

/** "$0.12 this round, $0.40 in all". Nothing if no model was ever used. */
export function costPhrase(costs: readonly Cost[], head: string): string | undefined {
  if (costs.length === 0) return undefined;
  const round = costsAt(costs, head);
  return round.length === costs.length
    ? `cost ${amountOf(costs)}`
    : `cost ${amountOf(round)} this round, ${amountOf(costs)} in all`;
}

/** The same for a run by itself. */
export function runCostPhrase(report: Report): string | undefined {
  return costPhrase(costOf(report, ''), '');
}

/** Two dollar signs on one line would be read as maths, so each is a code span. */
function amountOf(costs: readonly Cost[]): string {
  const { usd, unpriced } = totalOf(costs);
  if (unpriced && usd === 0) return 'unknown';
  return `${unpriced ? 'at least ' : ''}\`${dollars(usd)}\``;
}

/** Plain text: "$0.12", "at least $0.12" or "cost unknown". */
export function costInWords({ costUsd, leastCostUsd = 0 }: Pick<Usage, 'costUsd' | 'leastCostUsd'>): string {
  if (costUsd !== null) return dollars(costUsd);
  return leastCostUsd > 0 ? `at least ${dollars(leastCostUsd)}` : 'cost unknown';
}

export function tokensInWords({ inputTokens, outputTokens }: Pick<Usage, 'inputTokens' | 'outputTokens'>): string {
  return inputTokens === null || outputTokens === null ? 'tokens unknown' : count(inputTokens + outputTokens, 'token');
}

/** "tokens in 1,200, out unknown" */
export function tokensInAndOut({ inputTokens, outputTokens }: Pick<Usage, 'inputTokens' | 'outputTokens'>): string {
  const amount = (tokens: number | null) => tokens?.toLocaleString('en-US') ?? 'unknown';
  return `tokens in ${amount(inputTokens)}, out ${amount(outputTokens)}`;
}
