import { z } from 'zod';

const amount = z.number().nonnegative().max(Number.MAX_SAFE_INTEGER);
const share = z.number().min(0).max(1);
const label = z.string().max(200);

/** Runs are compared only if they agree in all but `size`. */
export const jobSchema = z.object({
  /** The commands that ran, such as `review+scout`. */
  command: label,
  /** Null for a run that uses none. */
  model: label.nullable(),
  /** What else sets such runs apart, in a few words. */
  variant: label.optional(),
  /** Null where nothing tells it before the run. `unit` is singular, as in `changed line`. */
  size: z.object({ amount, unit: label }).nullable(),
});
export type Job = z.infer<typeof jobSchema>;

const spreadSchema = z.object({
  median: amount,
  p90: amount,
  /** Most of the runs were stopped early, so these are only floors. */
  atLeast: z.boolean(),
});
export type Spread = z.infer<typeof spreadSchema>;

/** `low` and `high` are its 95% Wilson interval. */
const chanceSchema = z.object({ chance: share, low: share, high: share, successes: z.int(), trials: z.int() });
export type Chance = z.infer<typeof chanceSchema>;

/** What a job is likely to need. A figure is null if too few of the runs tell it. */
export const forecastSchema = jobSchema.extend({
  samples: z.int(),
  /** The job is much smaller or larger than all of those runs. */
  extrapolated: z.boolean(),
  tokens: spreadSchema.nullable(),
  costUsd: spreadSchema.nullable(),
  seconds: spreadSchema.nullable(),
  withinCaps: chanceSchema.nullable(),
  /** Of `fix`. */
  firstTry: chanceSchema.nullable(),
});
export type Forecast = z.infer<typeof forecastSchema>;
