import { mean } from '../../base/statistics.js';

export interface Observation {
  value: number;
  /** The true value is this or more. */
  censored: boolean;
}

/** A finished observation, and the log odds that the next one is no larger. */
interface Rung {
  value: number;
  odds: number;
}

const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/**
 * The value that the next observation stays under with this chance. Whatever the distribution, the next one exceeds
 * the i-th of n with chance (n + 1 - i) / (n + 1), so only what lies beyond the largest needs a shape: a logistic tail.
 */
export function nextValue(observations: readonly Observation[], chance: number): number {
  const rungs = rungsOf(observations);
  const odds = logOdds(chance);
  const below = rungs.findLast((rung) => rung.odds <= odds);
  const above = rungs.find((rung) => rung.odds > odds);
  if (below && above)
    return below.value + ((above.value - below.value) * (odds - below.odds)) / (above.odds - below.odds);
  if (above) return above.value;
  const largest = Math.max(...observations.map(({ value }) => value));
  return below ? Math.max(largest, below.value + slopeOf(rungs) * (odds - below.odds)) : largest;
}

/** As in Kaplan and Meier's estimate, a censored observation passes its weight on to the larger ones. */
function rungsOf(observations: readonly Observation[]): Rung[] {
  const sorted = observations.toSorted((a, b) => a.value - b.value || Number(a.censored) - Number(b.censored));
  let exceeding = 1;
  return sorted.flatMap(({ value, censored }, index) => {
    if (censored) return [];
    const left = sorted.length - index;
    exceeding *= left / (left + 1);
    return { value, odds: logOdds(1 - exceeding) };
  });
}

function slopeOf(rungs: readonly Rung[]): number {
  const centre = mean(rungs.map(({ odds }) => odds)) ?? 0;
  const variance = mean(rungs.map(({ odds }) => (odds - centre) ** 2)) ?? 0;
  return variance > 0 ? (mean(rungs.map(({ odds, value }) => (odds - centre) * value)) ?? 0) / variance : 0;
}
