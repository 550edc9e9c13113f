import type { Effort } from '../findings/replay.js';

export function noEffort(): Effort {
  return {
    turns: 0,
    inputTokens: 0,
    cachedTokens: 0,
    outputTokens: 0,
    costUsd: 0,
    leastCostUsd: 0,
    toolCalls: {},
    blockedCalls: 0,
    heldRequests: 0,
  };
}

/** Adds in place. A sum with an unknown part is unknown. */
export function addEffort(sum: Effort, added: Partial<Effort>): void {
  for (const key of ['inputTokens', 'cachedTokens', 'outputTokens', 'costUsd'] as const) {
    const [had, more = 0] = [sum[key], added[key]];
    sum[key] = had === null || more === null ? null : had + more;
  }
  for (const key of ['turns', 'leastCostUsd', 'blockedCalls', 'heldRequests'] as const) sum[key] += added[key] ?? 0;
  for (const [tool, calls] of Object.entries(added.toolCalls ?? {})) {
    sum.toolCalls[tool] = (Object.hasOwn(sum.toolCalls, tool) ? (sum.toolCalls[tool] ?? 0) : 0) + calls;
  }
}

export function totalEffort(parts: readonly Effort[]): Effort {
  const sum = noEffort();
  for (const part of parts) addEffort(sum, part);
  return sum;
}
