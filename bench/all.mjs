// Every benchmark in turn, or those that are named. One that misses a target does not stop the others.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const NAMES = [
  'idle',
  'rounds',
  'evals',
  'scout',
  'speed',
  'memory',
  'shards',
  'mcp',
  'playtest',
  'reports',
  'replay',
  'forecast',
  'page',
  'patterns',
  'faults',
];
const FLAGS = { scout: ['--tests'] };

const named = process.argv.slice(2);
const unknown = named.find((name) => !NAMES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${NAMES.join(', ')}.`);
  process.exit(2);
}

const results = {};
for (const name of named.length > 0 ? named : NAMES) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  const began = performance.now();
  const passed = spawnSync(process.execPath, [script, ...(FLAGS[name] ?? [])], { stdio: 'inherit' }).status === 0;
  results[name] = { passed, seconds: Math.round((performance.now() - began) / 1000) };
  if (!passed) process.exitCode = 1;
}
console.table(results);
