// Seeded histories of runs whose true needs are known, for bench/forecast.mjs and the forecast's tests.

const NO_CAPS = { turns: 1e15, tokens: 1e15, cost: 1e15, time: 1e15 };

/** Mulberry32, never 0 or 1. */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
}

const normal = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
const logNormal = (deviation) => (random) => Math.exp(deviation * normal(random));
const lines = (random) => Math.ceil(120 * logNormal(1.2)(random));
const personas = (random) => Math.ceil(6 * random());
const withOverhead = (size) => 20_000 + 150 * size;

/** A run needs `curve(size) * noise` tokens. It stops at `cap`, and a share of runs is `cancelled` at a random moment. */
export const KINDS = {
  'unscaled, log-normal': { noise: logNormal(0.6) },
  'unscaled, uniform': { noise: (random) => 0.2 + random() },
  'unscaled, exponential': { noise: (random) => -Math.log(random()) },
  'unscaled, heavy tail': { noise: (random) => random() ** (-1 / 1.5) },
  'unscaled, two modes': { noise: (random) => (random() < 0.25 ? 5 : 1) * logNormal(0.2)(random) },
  'a third need nothing': { noise: (random) => (random() < 1 / 3 ? 0 : logNormal(0.6)(random)) },
  'proportional to lines': { size: lines, curve: (size) => 200 * size, noise: logNormal(0.4) },
  'overhead and lines': { size: lines, curve: withOverhead, noise: logNormal(0.4) },
  'mostly overhead': { size: lines, curve: (size) => 200_000 + 30 * size, noise: logNormal(0.15) },
  'square root of lines': { size: lines, curve: (size) => 4000 * Math.sqrt(size), noise: logNormal(0.3) },
  'size has no effect': { size: lines, noise: logNormal(0.5) },
  'lines, heavy tail': { size: lines, curve: withOverhead, noise: (random) => random() ** (-1 / 2) },
  'one to six personas': { size: personas, curve: (size) => 5000 + 30_000 * size, noise: (random) => 0.5 + random() },
  'unscaled, a fifth capped': { noise: logNormal(0.6), cap: 83_000 },
  'lines, a fifth capped': { size: lines, curve: withOverhead, noise: logNormal(0.4), cap: 80_000 },
  'lines, a fifth cancelled': { size: lines, curve: withOverhead, noise: logNormal(0.4), cancelled: 0.2 },
};

function draw({ size: sizeOf, curve = () => 50_000, noise, cap = Infinity, cancelled = 0 }, random, index) {
  const size = sizeOf?.(random);
  const needs = curve(size) * noise(random);
  const cut = random() < cancelled ? needs * random() : needs;
  const tokens = Math.min(cut, cap);
  const stop = cut > cap ? 'tokens' : cut < needs ? 'interrupted' : 'done';
  const sample = {
    command: 'review',
    model: 'simulated',
    size: size === undefined ? null : { amount: size, unit: 'changed line' },
    run: `run-${index}`,
    at: new Date(index * 60_000).toISOString(),
    stop,
    cap: stop === 'tokens' ? cap : null,
    turns: 0,
    tokens,
    costUsd: null,
    seconds: 0,
    timedSeconds: 0,
    firstTry: null,
  };
  return { sample, needs };
}

/** How often the next run's whole need stays within the forecast's median and 90th percentile, after `runs` past ones. */
export function coverage(forecastOf, kind, { runs, trials, seed }) {
  const random = seeded(seed);
  const within = { median: 0, p90: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const history = Array.from({ length: runs }, (_, index) => draw(kind, random, index).sample);
    const { sample, needs } = draw(kind, random, runs);
    const { tokens } = forecastOf(sample, NO_CAPS, history);
    for (const key of ['median', 'p90']) if (needs <= tokens[key]) within[key]++;
  }
  return { median: within.median / trials, p90: within.p90 / trials };
}
