import { z } from 'zod';
import { SOURCES } from './finding.js';

const routeCoverageSchema = z.object({
  route: z.string(),
  state: z.enum(['explored', 'visited', 'skipped']),
  /** Why it was skipped. */
  reason: z.string().optional(),
});
export type RouteCoverage = z.infer<typeof routeCoverageSchema>;

/**
 * A source's statement that it applied these rules at these places. Only this can close a finding.
 * Places that got the same rules share one entry.
 */
const examinedSchema = z.object({
  source: z.enum(SOURCES),
  /** Rule ids. `axe/*` stands for every rule with that prefix, and `*` for all. */
  rules: z.array(z.string()),
  /** Those of `rules` that were also applied to all that the controls and forms of these pages lead to. */
  operated: z.array(z.string()).optional(),
  /** Routes for a source that uses the browser; repository paths for one that reads code. */
  places: z.array(z.string()),
  /**
   * The source reached the end of its work with nothing in its way, so a place that it lists nowhere
   * (here or as a skipped route) is gone.
   */
  exhaustive: z.boolean().default(false),
  /** Ids of earlier findings that the source checked one by one, and found gone. */
  gone: z.array(z.string()).optional(),
  /** Steps of one job may look at different apps, so each closes only the findings of its own scope. */
  scope: z.string().optional(),
  /** The places are another shard's, so this counts only if no shard is absent. */
  foreign: z.literal(true).optional(),
});
export type Examined = z.infer<typeof examinedSchema>;

export const coverageSchema = z.object({
  routes: z.array(routeCoverageSchema),
  /** In words: what was not examined, and why. */
  gaps: z.array(z.string()),
  examined: z.array(examinedSchema).default([]),
});
export type Coverage = z.infer<typeof coverageSchema>;

/** Whether a defect of this rule would have been seen. One behind a control is not, when the page is only loaded. */
export function wouldShow(
  examined: Pick<Examined, 'rules' | 'operated'>,
  rule: string,
  isBehindControl: boolean,
): boolean {
  return coversRule({ rules: isBehindControl ? (examined.operated ?? []) : examined.rules }, rule);
}

export function coversRule(examined: Pick<Examined, 'rules'>, rule: string): boolean {
  return examined.rules.some((entry) => (entry.endsWith('*') ? rule.startsWith(entry.slice(0, -1)) : entry === rule));
}
