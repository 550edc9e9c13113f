import { combineUsage } from '../findings/combine.js';
import { NO_USAGE } from '../findings/report.js';
import type { Usage } from '../findings/report.js';
import type { Budget } from '../model/budget.js';
import type { SourceContext } from '../source/context.js';

/** `max-cost`, or what `max-pr-cost` still allows if that is less. */
export function costCap({ settings, pull, earlier }: Pick<SourceContext, 'settings' | 'pull' | 'earlier'>): number {
  return Math.min(settings.maxCost, pull ? Math.max(0, settings.maxPrCost - earlier.spentUsd) : Infinity);
}

export function usageOf({ usage, spentUsd }: Budget): Usage {
  return withLeastCost(usage, spentUsd);
}

export function joinUsage(parts: readonly Usage[]): Usage {
  const least = parts.reduce((sum, { costUsd, leastCostUsd }) => sum + (costUsd ?? leastCostUsd ?? 0), 0);
  return withLeastCost(parts.reduce(combineUsage, NO_USAGE), least);
}

/** Where some calls have no price, the others must still count towards `max-pr-cost`. */
function withLeastCost(usage: Usage, leastCostUsd: number): Usage {
  return usage.costUsd === null && leastCostUsd > 0 ? { ...usage, leastCostUsd } : usage;
}
