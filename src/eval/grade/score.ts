import { groupBy } from '../../base/group.js';
import { mean, wilsonInterval } from '../../base/statistics.js';
import { combineUsage } from '../../findings/combine.js';
import { NO_USAGE } from '../play/caps.js';
import { countsOf } from './graded.js';
import type { Counts, GradedRound } from './graded.js';

/** A figure, with its 95% interval if it is a share, or else its least and greatest value over the trials. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Each is null where it has no value: precision with nothing posted, or a cost with no price. */
export type Score = Record<keyof Counts | Share | Spending, Estimate | null> & { coverage: number | null };
type Share = 'precision' | 'recall' | 'cumulativeRecall' | 'fBeta';
type Spending = 'tokens' | 'costUsd' | 'seconds';

/** The graded rounds of one play, or those of them that are to be scored. */
export interface Sample {
  trial: number;
  rounds: readonly GradedRound[];
}

/** Adds up each trial's plays, and gives the mean trial. */
export function scoreOf(samples: readonly Sample[], beta: number): Score {
  const trials = [...groupBy(samples, ({ trial }) => trial).values()].map(totalOf);
  const spread = (amountOf: (trial: (typeof trials)[number]) => number | null): Estimate | null => {
    const values = trials.flatMap((trial) => amountOf(trial) ?? []);
    const value = values.length === trials.length ? mean(values) : null;
    return value === null ? null : { value, low: Math.min(...values), high: Math.max(...values) };
  };
  const usual = countsOf((name) => spread(({ counts }) => counts[name])?.value);
  const [precision, recall] = [shareOf(usual.true, usual.true + usual.false), shareOf(usual.onTime, usual.gold)];
  const names = Object.keys(usual) as (keyof Counts)[];
  const counts = Object.fromEntries(names.map((name) => [name, spread((trial) => trial.counts[name])]));
  return {
    precision,
    recall,
    fBeta: fBetaOf(precision, recall, beta),
    cumulativeRecall: shareOf(usual.foundSoFar, usual.goldSoFar),
    ...(counts as Record<keyof Counts, Estimate | null>),
    coverage: mean(samples.flatMap(({ rounds }) => rounds.flatMap(({ coverage }) => coverage ?? []))),
    tokens: spread(({ usage: { inputTokens, outputTokens } }) =>
      inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    ),
    costUsd: spread(({ usage }) => usage.costUsd),
    seconds: spread(({ seconds }) => seconds),
  };
}

function totalOf(samples: readonly Sample[]) {
  const all = samples.flatMap(({ rounds }) => rounds);
  const last = samples.flatMap(({ rounds }) => rounds.slice(-1));
  const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);
  return {
    counts: countsOf((name) => sum((name.endsWith('SoFar') ? last : all).map(({ counts }) => counts[name]))),
    usage: all.map(({ usage }) => usage).reduce(combineUsage, NO_USAGE),
    seconds: sum(all.map(({ seconds }) => seconds)),
  };
}

/** Counted for one trial: trials repeat the same bugs, so more of them must not narrow the interval. */
function shareOf(part: number, whole: number): Estimate | null {
  return whole === 0 ? null : { value: part / whole, ...wilsonInterval(part, whole) };
}

/** To tell nothing of the gold scores 0, though it has no precision. */
function fBetaOf(precision: Estimate | null, recall: Estimate | null, beta: number): Estimate | null {
  if (!recall) return null;
  const at = (end: keyof Estimate) => {
    const [p, r] = [precision?.[end] ?? 1, recall[end]];
    return p * r === 0 ? 0 : ((1 + beta ** 2) * p * r) / (beta ** 2 * p + r);
  };
  return { value: at('value'), low: at('low'), high: at('high') };
}
