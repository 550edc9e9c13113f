// Seeded faults against the built Action, on Linux:
// node bench/faults.mjs [--runs 200] [--seed 1] [--only FAULT,...] [--action FOLDER] [--keep FOLDER]
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { compile } from '../scripts/compile.mjs';
import { freshBundle } from '../scripts/fresh-bundle.mjs';
import { breachesOf, INVARIANTS } from './faults/invariants.mjs';
import { FAULT_NAMES, inWords, planOf } from './faults/plan.mjs';
import { runTrial } from './faults/trial.mjs';
import { printMachine, target } from './measure.mjs';
import { wholeNumber } from './outrider.mjs';

const AT_ONCE = 2;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: FAULT_NAMES.join(',') },
    action: { type: 'string' },
    keep: { type: 'string' },
  },
});
const [amount, first, only] = [
  wholeNumber('--runs', values.runs),
  wholeNumber('--seed', values.seed),
  values.only.split(','),
];
if (only.some((name) => !FAULT_NAMES.includes(name))) throw new Error(`--only takes ${FAULT_NAMES.join(', ')}.`);
if (process.platform !== 'linux') throw new Error('This benchmark follows processes through /proc, so it needs Linux.');

const plans = [];
for (let seed = first; plans.length < amount; seed++) if (only.includes(planOf(seed).fault)) plans.push(planOf(seed));

async function attempt(plan, kit) {
  const began = performance.now();
  const trial = await runTrial(plan, kit, values.keep);
  const breaches = breachesOf(trial);
  const [{ metFault, exitCode, killedBy, report }, rerun] = trial.runs;
  const ending = `${killedBy ?? `exit ${exitCode}`}, ${report?.status ?? 'no report'}${rerun ? ', rerun' : ''}`;
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`${inWords(plan)}: ${metFault ? '' : 'fault not met, '}${ending}, ${seconds} s`);
  for (const { invariant, what } of breaches) console.log(`  BREACH ${invariant}: ${what}`);
  return { fault: plan.fault, metFault, exitCode, wasRerun: rerun !== undefined, breaches };
}

function printFigures(results) {
  const rowOf = (own) => ({
    trials: own.length,
    'met the fault': own.filter(({ metFault }) => metFault).length,
    'exit 0, as partial': own.filter(({ exitCode }) => exitCode === 0).length,
    rerun: own.filter(({ wasRerun }) => wasRerun).length,
    breached: own.filter(({ breaches }) => breaches.length > 0).length,
  });
  console.table(Object.fromEntries(only.map((name) => [name, rowOf(results.filter(({ fault }) => fault === name))])));
  for (const name of Object.keys(INVARIANTS)) {
    const breached = results.filter(({ breaches }) => breaches.some(({ invariant }) => invariant === name)).length;
    target(`trials with ${name}`, `${breached} of ${results.length}`, breached === 0, '0');
  }
}

await compile(async (build) => {
  const load = (path) => import(pathToFileURL(join(build, 'src/eval', path)).href);
  const kit = {
    ...(await load('stand-in/stand-in.js')),
    ...(await load('runner/job.js')),
    ...(await load('model-stand-in/model-stand-in.js')),
    action: values.action ? resolve(values.action) : freshBundle(),
  };
  printMachine();
  const results = [];
  const work = async () => {
    while (plans.length > 0) results.push(await attempt(plans.shift(), kit));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  printFigures(results);
});
