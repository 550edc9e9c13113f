/** The normal quantile of a two-sided 95% interval. */
const Z_95 = 1.959964;

export interface Interval {
  low: number;
  high: number;
}

/** Null for no values. */
export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The value below which `share` of these lie, interpolated as R and NumPy do by default. Null for no values. */
export function quantile(values: readonly number[], share: number): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = (sorted.length - 1) * Math.min(1, Math.max(0, share));
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return below === undefined || above === undefined ? null : below + (above - below) * (rank % 1);
}

/** The Wilson score interval of a chance, at 95% by default. With no trials it is all of 0 to 1. */
export function wilsonInterval(successes: number, trials: number, z = Z_95): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}
