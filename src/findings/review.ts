import { z } from 'zod';
import { groupBy } from '../base/group.js';

/** `surveyed`: a model read it. `investigated`: a second pass also looked into it. `carried`: an earlier round did. */
export const UNIT_STATES = ['investigated', 'surveyed', 'carried', 'not-reviewed'] as const;

const unitCoverageSchema = z.object({
  path: z.string(),
  /** The function or class; absent for a hunk. */
  symbol: z.string().optional(),
  line: z.int(),
  risk: z.number(),
  state: z.enum(UNIT_STATES),
  /** Why it was not reviewed. */
  reason: z.string().optional(),
});
export type UnitCoverage = z.infer<typeof unitCoverageSchema>;

export const criterionSchema = z.object({
  /** Verbatim. */
  text: z.string(),
  /** The linked issue's number; absent for the pull request's own description. */
  issue: z.int().optional(),
  verdict: z.enum(['met', 'not-met', 'cannot-tell']),
  reason: z.string().optional(),
});
export type Criterion = z.infer<typeof criterionSchema>;

/** What the model reviewer did with the diff. */
export const reviewSchema = z.object({
  model: z.string(),
  units: z.array(unitCoverageSchema),
  /** Each state's share of the diff, weighted by risk. They add up to 1 if there are any units. */
  shares: z.record(z.enum(UNIT_STATES), z.number()),
  criteria: z.array(criterionSchema),
  /** Where criteria may stand that could not be read. That differs from there being none. */
  criteriaUnread: z.array(z.string()),
});
export type Review = z.infer<typeof reviewSchema>;

export function sharesOf(units: readonly UnitCoverage[]): Review['shares'] {
  const shares = { investigated: 0, surveyed: 0, carried: 0, 'not-reviewed': 0 };
  const total = units.reduce((sum, { risk }) => sum + risk, 0);
  for (const [state, some] of groupBy(units, (unit) => unit.state)) {
    shares[state] = some.reduce((sum, { risk }) => sum + risk, 0) / total;
  }
  return shares;
}
