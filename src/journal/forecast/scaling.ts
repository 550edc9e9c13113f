import { mean } from '../../base/statistics.js';
import type { Observation } from './next-value.js';

export interface SizedObservation extends Observation {
  size: number;
}

/** An amount is a fixed part and a part that grows with size. These are the shares that the second may have at the usual size. */
const GROWING_SHARES = [0, 0.003, 0.01, ...Array.from({ length: 39 }, (_, step) => (step + 1) / 40), 0.99, 1];
/** Decides where the sizes are too few or too alike to. */
const PRIOR = { share: 0.6, deviation: 0.4 };
const CENSORING_ROUNDS = 6;
const LEAST_VARIANCE = 1e-6;
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI;

/** One way for an amount to depend on size, and the log amounts with that taken out. */
interface Curve {
  share: number;
  logFactor(size: number): number;
  levels: number[];
  sum: number;
  squares: number;
}

/**
 * For each run, by what factor its amount, which must be positive, would have differed at this size.
 * Each is scaled by a curve fitted to the others, so that the spread includes the error of the fit.
 */
export function scaleFactors(runs: readonly SizedObservation[], size: number): number[] {
  const curves = curvesFor(runs, completed(runs));
  return runs.map((run, index) => {
    const curve = bestOf(curves, index);
    return Math.exp(curve.logFactor(size) - curve.logFactor(run.size));
  });
}

function curvesFor(runs: readonly SizedObservation[], logs: readonly number[]): Curve[] {
  // A job of size 0, such as a change that only deletes, is still a job.
  const usual = Math.exp(mean(runs.map(({ size }) => Math.log(Math.max(1, size)))) ?? 0);
  return GROWING_SHARES.map((share) => {
    const logFactor = (size: number) => Math.log(1 - share + (share * Math.max(1, size)) / usual);
    const levels = runs.map(({ size }, index) => (logs[index] ?? 0) - logFactor(size));
    const sum = levels.reduce((total, level) => total + level, 0);
    return { share, logFactor, levels, sum, squares: levels.reduce((total, level) => total + level ** 2, 0) };
  });
}

function momentsOf({ levels, sum, squares }: Curve, without = -1) {
  const left = levels[without];
  const count = levels.length - (left === undefined ? 0 : 1);
  const centre = (sum - (left ?? 0)) / Math.max(1, count);
  const variance = (squares - (left ?? 0) ** 2) / Math.max(1, count) - centre ** 2;
  return { count, centre, variance: Math.max(LEAST_VARIANCE, variance) };
}

function bestOf(curves: readonly Curve[], without?: number): Curve {
  const scored = curves.map((curve) => {
    const { count, variance } = momentsOf(curve, without);
    return { curve, misfit: (count - 1) * Math.log(variance) + ((curve.share - PRIOR.share) / PRIOR.deviation) ** 2 };
  });
  return scored.reduce((best, next) => (next.misfit < best.misfit ? next : best)).curve;
}

/** Log amounts, with each censored one raised to what it would likely have come to. Caps stop the large jobs, and would flatten the curve. */
function completed(runs: readonly SizedObservation[]): number[] {
  let logs = runs.map(({ value }) => Math.log(value));
  for (let round = 0; round < CENSORING_ROUNDS && runs.some(({ censored }) => censored); round++) {
    const curve = bestOf(curvesFor(runs, logs));
    const { centre, variance } = momentsOf(curve);
    const scale = Math.sqrt(variance) * LOGISTIC_SCALE;
    logs = runs.map(({ value, size, censored }) => {
      const log = Math.log(value);
      return censored ? log + scale * meanExcess((log - curve.logFactor(size) - centre) / scale) : log;
    });
  }
  return logs;
}

/** By how much a standard logistic variable exceeds `floor` on average, given that it does. */
function meanExcess(floor: number): number {
  // Far out the formula overflows, and has reached its limits.
  if (Math.abs(floor) > 30) return Math.max(1, -floor);
  return (1 + Math.exp(floor)) * Math.log1p(Math.exp(-floor));
}
