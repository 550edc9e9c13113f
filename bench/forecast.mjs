// How often the forecast's 90th percentile holds on simulated histories, by their kind and length.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { compile } from '../scripts/compile.mjs';
import { target } from './measure.mjs';
import { coverage, KINDS } from './simulated-histories.mjs';

const LENGTHS = [5, 8, 12, 20, 50];
const { values: options } = parseArgs({
  options: { seed: { type: 'string', default: '2027' }, trials: { type: 'string', default: '4000' } },
});
const percent = (share) => `${(share * 100).toFixed(1)}%`;

await compile(async (build) => {
  const { forecastOf } = await import(pathToFileURL(join(build, 'src/journal/forecast/forecast.js')).href);
  console.log(`| History | ${LENGTHS.map((runs) => `${runs} runs`).join(' | ')} | Median, all lengths |`);
  const shares = Object.entries(KINDS).flatMap(([name, kind], row) => {
    const cells = LENGTHS.map((runs) => {
      const seed = Number(options.seed) * 10_000 + row * 100 + runs;
      return coverage(forecastOf, kind, { runs, trials: Number(options.trials), seed });
    });
    const median = cells.reduce((sum, cell) => sum + cell.median, 0) / cells.length;
    console.log(`| ${name} | ${cells.map(({ p90 }) => percent(p90)).join(' | ')} | ${percent(median)} |`);
    return cells.map(({ p90 }) => p90);
  });
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const figure = `${percent(least)} to ${percent(most)}`;
  target('outcomes within the 90th percentile', figure, least >= 0.85 && most <= 0.95, '85% to 95%');
});
