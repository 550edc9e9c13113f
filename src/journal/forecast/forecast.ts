import { wilsonInterval } from '../../base/statistics.js';
import type { Chance, Forecast, Job, Spread } from '../../findings/forecast.js';
import { nextValue } from './next-value.js';
import type { Observation } from './next-value.js';
import { CAP_NAMES, FEWEST_SAMPLES, samplesLike } from './sample.js';
import type { Caps, Sample } from './sample.js';
import { scaleFactors } from './scaling.js';

/** A job this many times larger or smaller than every past one is outside what they tell. */
const FAR = 2;
/** With this many times the room, nobody knows whether a run that a cap stopped would have finished. */
const MUCH_MORE_ROOM = 2;

type Measure = 'turns' | 'tokens' | 'costUsd' | 'seconds' | 'timedSeconds';
const CAPPED: Record<keyof Caps, Measure> = { turns: 'turns', tokens: 'tokens', cost: 'costUsd', time: 'timedSeconds' };

/** The runs that tell a measure, each with the amount that it would have had at the job's size. */
type Scaled = Map<Sample, Observation & { factor: number }>;

/** What the past runs of this job's kind say of it. */
export function forecastOf(job: Job, caps: Caps, history: readonly Sample[]): Forecast {
  const alike = samplesLike(job, history);
  const sizes = alike.flatMap((sample) => sizeIn(job, sample) ?? []);
  const size = sizes.length >= FEWEST_SAMPLES ? job.size : null;
  const samples = size ? alike.filter((sample) => sizeIn(job, sample) !== undefined) : alike;
  const isFar = (amount: number) => amount > Math.max(1, ...sizes) * FAR || amount < Math.min(...sizes) / FAR;
  const scaled = (measure: Measure) => scaledTo({ ...job, size }, samples, measure);
  return {
    command: job.command,
    model: job.model,
    variant: job.variant,
    size,
    samples: samples.length,
    extrapolated: size !== null && isFar(size.amount),
    tokens: spreadOf(scaled('tokens'), 0),
    costUsd: spreadOf(scaled('costUsd'), 6),
    seconds: spreadOf(scaled('seconds'), 3),
    withinCaps: chanceOf(fitting(samples, caps, scaled)),
    firstTry: chanceOf(samples.map(({ firstTry }) => firstTry)),
  };
}

function sizeIn(job: Job, { size }: Sample): number | undefined {
  return size && size.unit === job.size?.unit ? size.amount : undefined;
}

function scaledTo(job: Job, samples: readonly Sample[], measure: Measure): Scaled {
  const runs = samples.flatMap((sample) => {
    const [value, size] = [sample[measure], job.size ? sizeIn(job, sample) : 1];
    return value === null || size === undefined ? [] : { sample, value, size, censored: sample.stop !== 'done' };
  });
  const spending = runs.filter(({ value }) => value > 0);
  const factors = job.size ? scaleFactors(spending, job.size.amount) : [];
  return new Map(
    runs.map((run) => {
      const factor = factors[spending.indexOf(run)] ?? 1;
      return [run.sample, { value: run.value * factor, censored: run.censored, factor }];
    }),
  );
}

function spreadOf(scaled: Scaled, digits: number): Spread | null {
  const runs = [...scaled.values()];
  if (runs.length < FEWEST_SAMPLES) return null;
  const atLeast = runs.filter(({ censored }) => censored).length > runs.length / 2;
  const asTheyEnded = runs.map(({ value }) => ({ value, censored: false }));
  const at = (chance: number) => {
    // What the runs did use is a floor, and all there is to go by when few of them finished.
    const amount = Math.max(nextAmount(asTheyEnded, chance), atLeast ? 0 : nextAmount(runs, chance));
    return Number(Math.min(amount, Number.MAX_SAFE_INTEGER).toFixed(digits));
  };
  return { median: at(0.5), p90: at(0.9), atLeast };
}

/** Amounts vary by factors, so they are compared as logarithms. Runs that needed nothing are counted apart. */
function nextAmount(runs: readonly Observation[], chance: number): number {
  const logs = runs.flatMap(({ value, censored }) => (value > 0 ? { value: Math.log(value), censored } : []));
  const idle = runs.filter(({ value, censored }) => value === 0 && !censored).length;
  const idleChance = idle / (idle + logs.length + 1);
  if (logs.length === 0 || chance <= idleChance) return 0;
  return Math.exp(nextValue(logs, (chance - idleChance) / (1 - idleChance)));
}

/** Whether each run would have finished at this size under these caps. Null where that cannot be told. */
function fitting(samples: readonly Sample[], caps: Caps, scaled: (measure: Measure) => Scaled): (boolean | null)[] {
  const amounts = new Map(CAP_NAMES.map((name) => [name, scaled(CAPPED[name])]));
  return samples.map((sample) => {
    const { stop, cap } = sample;
    const under = (name: keyof Caps) => amounts.get(name)?.get(sample);
    if (CAP_NAMES.some((name) => (under(name)?.value ?? 0) > caps[name])) return false;
    if (stop === 'done') return true;
    if (stop === 'interrupted') return null;
    return cap !== null && caps[stop] > cap * (under(stop)?.factor ?? 1) * MUCH_MORE_ROOM ? null : false;
  });
}

function chanceOf(outcomes: readonly (boolean | null)[]): Chance | null {
  const trials = outcomes.filter((outcome) => outcome !== null).length;
  if (trials < FEWEST_SAMPLES) return null;
  const successes = outcomes.filter(Boolean).length;
  return { chance: successes / trials, ...wilsonInterval(successes, trials), successes, trials };
}
