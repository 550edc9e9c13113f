import { z } from 'zod';
import { jobSchema } from '../../findings/forecast.js';
import type { Job } from '../../findings/forecast.js';

export const FEWEST_SAMPLES = 5;
/** Older runs are of an older project. */
export const MOST_SAMPLES = 50;

const amount = z.number().nonnegative().max(Number.MAX_SAFE_INTEGER);

/** Each is named as the `stop` that it causes. `cost` is in US dollars and `time` in seconds. */
export const capsSchema = z.object({ turns: amount, tokens: amount, cost: amount, time: amount });
export type Caps = z.infer<typeof capsSchema>;
export const CAP_NAMES = capsSchema.keyof().options;

/** One past run. Unknown is null, never zero. */
export const sampleSchema = jobSchema.extend({
  run: z.string().max(200),
  at: z.iso.datetime({ offset: true }),
  /** Unless it is `done`, the job would have needed more than the amounts below. */
  stop: z.enum(['done', ...CAP_NAMES, 'interrupted']),
  /** The value of the cap that stopped it. */
  cap: amount.nullable(),
  turns: amount,
  tokens: amount.nullable(),
  costUsd: amount.nullable(),
  seconds: amount,
  /** The part of `seconds` that counts towards `max-minutes`. */
  timedSeconds: amount,
  /** Null unless it is a `fix` that came to a verdict. */
  firstTry: z.boolean().nullable(),
});
export type Sample = z.infer<typeof sampleSchema>;

/** Equal for runs that can be compared. */
export function kindOf({ command, model, variant }: Job): string {
  return JSON.stringify([command, model, variant ?? null]);
}

/** Each run once, oldest first. Of two copies, the one that was taken later counts. */
export function distinct(samples: readonly Sample[]): Sample[] {
  const byProgress = samples.toSorted((a, b) => a.seconds - b.seconds);
  const runs = new Map(byProgress.map((sample) => [sample.run, sample]));
  return [...runs.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** The newest runs of this job's kind. */
export function samplesLike(job: Job, samples: readonly Sample[]): Sample[] {
  const kind = kindOf(job);
  return distinct(samples.filter((sample) => kindOf(sample) === kind)).slice(-MOST_SAMPLES);
}
