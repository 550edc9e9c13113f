import { z } from 'zod';

/** Input includes cached tokens. Unknown is null, never zero. */
export const usageSchema = z.object({
  turns: z.number().nullable(),
  inputTokens: z.number().nullable(),
  cachedTokens: z.number().nullable(),
  outputTokens: z.number().nullable(),
  costUsd: z.number().nullable(),
  /** When `costUsd` is unknown: what the calls with a known price and usage cost. */
  leastCostUsd: z.number().optional(),
});
