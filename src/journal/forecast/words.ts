import { count, dollars, duration, listSome, oneLine } from '../../base/text.js';
import type { Chance, Forecast, Job, Spread } from '../../findings/forecast.js';
import { FEWEST_SAMPLES } from './sample.js';
import type { Sample } from './sample.js';

const rounded = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const percent = (share: number) => `${Math.round(share * 100)}%`;

const MEASURES = [
  { key: 'tokens', name: 'tokens', inWords: (amount: number) => rounded.format(amount) },
  { key: 'costUsd', name: 'cost', inWords: dollars },
  { key: 'seconds', name: 'time', inWords: duration },
] as const;

/** Without a model, only time is spent. */
const measuresOf = ({ model }: Job) => MEASURES.filter(({ key }) => model !== null || key === 'seconds');

export function isReady({ samples }: Forecast): boolean {
  return samples >= FEWEST_SAMPLES;
}

export function forecastInWords(forecast: Forecast): string {
  const { samples, size, withinCaps, firstTry } = forecast;
  if (!isReady(forecast)) {
    return `No forecast yet for ${jobInWords(forecast)}: it takes ${FEWEST_SAMPLES} past runs, and has ${samples}.`;
  }
  const scaled = size ? `, scaled to ${count(size.amount, oneLine(size.unit))}` : '';
  const far = forecast.extrapolated ? ', which is far from their sizes' : '';
  return [
    `Forecast for ${jobInWords(forecast)}, from ${count(samples, 'past run')}${scaled}${far}:`,
    ...measuresOf(forecast).map(({ key, name, inWords }) => `  ${name}: ${spreadInWords(forecast[key], inWords)}`),
    `  finishes inside the caps: ${withinCaps ? chanceInWords(withinCaps) : 'unknown'}`,
    ...(firstTry ? [`  fixed at the first try: ${chanceInWords(firstTry)}`] : []),
  ].join('\n');
}

/** One line that sets what a run used beside its forecast. */
export function comparisonInWords(forecast: Forecast, outcome: Sample): string {
  const known = measuresOf(forecast).flatMap(({ key, name, inWords }) => {
    const [spread, amount] = [forecast[key], outcome[key]];
    if (!spread || amount === null) return [];
    const words = `${name} ${inWords(amount)} (median ${inWords(spread.median)})`;
    return { name, words, isAbove: amount > spread.p90 };
  });
  const above = known.filter(({ isAbove }) => isAbove).map(({ name }) => name);
  const within = outcome.stop === 'done' ? 'within the 90th percentile' : 'it stopped early';
  const verdict = above.length > 0 ? `${listSome(above)} above the 90th percentile` : within;
  return `Against the forecast: ${known.map(({ words }) => words).join(', ')}; ${verdict}.`;
}

function jobInWords({ command, model, variant }: Job): string {
  return oneLine(`${command} with ${model ?? 'no model'}${variant ? ` (${variant})` : ''}`);
}

function spreadInWords(spread: Spread | null, inWords: (amount: number) => string): string {
  if (!spread) return 'unknown';
  const floor = spread.atLeast ? 'at least ' : '';
  return `median ${floor}${inWords(spread.median)}, 90th percentile ${floor}${inWords(spread.p90)}`;
}

function chanceInWords({ chance, low, high, successes, trials }: Chance): string {
  return `${percent(chance)} (${successes} of ${trials} runs; 95% interval ${percent(low)} to ${percent(high)})`;
}
