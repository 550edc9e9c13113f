import { expect, test } from 'vitest';
import { coverage, KINDS } from '../../bench/simulated-histories.mjs';
import { mean, quantile, wilsonInterval } from '../../src/base/statistics.js';
import { forecastSchema } from '../../src/findings/forecast.js';
import { forecastOf } from '../../src/journal/forecast/forecast.js';
import { comparisonInWords, forecastInWords } from '../../src/journal/forecast/words.js';
import { CAPS, JOB, lines, samplesOf, times } from './samples.js';

const forecast = (runs, job = {}, caps = {}) =>
  forecastSchema.parse(forecastOf({ ...JOB, ...job }, { ...CAPS, ...caps }, samplesOf(...runs)));

test('quantiles interpolate, and nothing has none', () => {
  expect([0, 0.5, 0.75, 1].map((share) => quantile([10, 2, 1, 4], share))).toEqual([1, 3, 5.5, 10]);
  expect([quantile([], 0.5), mean([]), mean([1, 2])]).toEqual([null, null, 1.5]);
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [5, 5, 0.5655, 1],
  [0, 0, 0, 1],
])('the Wilson interval of %i in %i', (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test.each(Object.keys(KINDS))('the 90th percentile covers 85 to 95 in 100 outcomes: %s', (name) => {
  const shares = [5, 10, 25].map((runs) => coverage(forecastOf, KINDS[name], { runs, trials: 250, seed: runs }).p90);
  expect(mean(shares)).toBeGreaterThanOrEqual(0.85);
  expect(mean(shares)).toBeLessThanOrEqual(0.95);
});

test('only distinct runs of the same command, model and variant count', () => {
  const others = [{ model: 'other' }, { command: 'scout' }, { variant: 'later round' }, { run: 'run-0' }];
  expect(forecastInWords(forecast([...times(4), ...others]))).toBe(
    'No forecast yet for review with m: it takes 5 past runs, and has 4.',
  );
  expect(forecast([...times(10, { tokens: 9e5 }), ...times(50)])).toMatchObject({ samples: 50, tokens: { p90: 1000 } });
});

test('a fixed overhead is not scaled with the job', () => {
  const runs = [10, 30, 100, 200, 400, 900].map((size) => ({ size: lines(size), tokens: 20_000 + 100 * size }));
  const [small, large] = [forecast(runs, { size: lines(20) }), forecast(runs, { size: lines(5000) })];
  expect(small.tokens.median / 22_000).toBeCloseTo(1, 1);
  expect(large.tokens.median / 520_000).toBeCloseTo(1, 1);
  expect([small.extrapolated, large.extrapolated, large.seconds.median]).toEqual([false, true, 20]);
  expect(forecast(runs, { size: lines(500) }, { tokens: 50_000 }).withinCaps).toMatchObject({
    successes: 0,
    trials: 6,
  });
  expect(forecast(runs, { size: lines(0) }, { tokens: 50_000 }).withinCaps).toMatchObject({ successes: 6, trials: 6 });
});

test('runs with no size count only while too few have one', () => {
  const sized = { size: lines(50) };
  expect(forecast([...times(3), ...times(4, sized)], sized)).toMatchObject({ samples: 7, size: null });
  expect(forecast([...times(3), ...times(5, sized)], sized)).toMatchObject({ samples: 5, ...sized });
});

test('an unknown cost is unknown, and a run with no model forecasts only time', () => {
  const unpriced = forecast([...times(4), ...times(3, { costUsd: null })]);
  expect(unpriced).toMatchObject({ costUsd: null, tokens: { median: 1000 } });
  expect(forecastInWords(unpriced)).toContain('cost: unknown');
  const free = forecast(times(5, { model: null, turns: 0, tokens: 0, costUsd: 0 }), { model: null });
  expect(free.costUsd).toEqual({ median: 0, p90: 0, atLeast: false });
  expect(forecastInWords(free)).not.toMatch(/tokens|cost/);
});

test('a stopped run never lowers the forecast, and when most were stopped it is a floor', () => {
  const sized = { size: lines(50) };
  const cancelled = forecast([...times(6, sized), ...times(3, { ...sized, stop: 'interrupted', tokens: 1 })], sized);
  expect(cancelled).toMatchObject({ tokens: { median: 1000, atLeast: false }, withinCaps: { trials: 6 } });

  const runs = [...times(5), ...times(6, { stop: 'time', cap: 600, seconds: 570, timedSeconds: 570 })];
  expect(forecastInWords(forecast(runs))).toContain('time: median at least 9 min 30 s');
  expect(forecast(runs).withinCaps).toMatchObject({ successes: 5, trials: 11 });
  expect(forecast(runs, {}, { time: 3600 }).withinCaps).toMatchObject({ successes: 5, trials: 5 });
});

test('the comparison names what was above the 90th percentile', () => {
  expect(comparisonInWords(forecast(times(5)), samplesOf({ tokens: 4000, costUsd: null })[0])).toBe(
    'Against the forecast: tokens 4,000 (median 1,000), time 20 s (median 20 s); tokens above the 90th percentile.',
  );
});
