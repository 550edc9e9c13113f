import type { Usage } from '../findings/report.js';
import type { Budget } from '../model/budget.js';
import type { SourceContext } from '../source/context.js';

/** `max-cost`, or what `max-pr-cost` still allows if that is less. */
export function costCap({ settings, pull, earlier }: Pick<SourceContext, 'settings' | 'pull' | 'earlier'>): number {
  return Math.min(settings.maxCost, pull ? Math.max(0, settings.maxPrCost - earlier.spentUsd) : Infinity);
}

/** Where some calls have no price, the others must still count towards `max-pr-cost`. */
export function usageOf({ usage, spentUsd }: Budget): Usage {
  return usage.costUsd === null && spentUsd > 0 ? { ...usage, leastCostUsd: spentUsd } : usage;
}
