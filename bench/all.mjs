// Every benchmark in turn. One that misses a target does not stop the others.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

for (const [name, ...flags] of [
  ['rounds'],
  ['evals'],
  ['scout', '--tests'],
  ['speed'],
  ['memory'],
  ['shards'],
  ['mcp'],
  ['playtest'],
  ['reports'],
  ['replay'],
  ['forecast'],
  ['page'],
  ['patterns'],
  ['faults'],
]) {
  console.log(`\n== ${name}`);
  const script = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  if (spawnSync(process.execPath, [script, ...flags], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
