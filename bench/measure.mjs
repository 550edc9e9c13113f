import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `start` with variables that make a Node child note its peak memory. Gives its result, seconds and megabytes. */
export async function measureNode(start) {
  const folder = mkdtempSync(join(tmpdir(), 'outrider-bench-'));
  const [hook, peak] = [join(folder, 'peak.cjs'), join(folder, 'peak')];
  const note = `require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(hook, `process.on('exit', () => ${note});`);
  try {
    const began = performance.now();
    const result = await start({ NODE_OPTIONS: `--require ${JSON.stringify(hook)}` });
    const seconds = Math.round((performance.now() - began) / 100) / 10;
    return { result, seconds, megabytes: Math.round(Number(readFileSync(peak, 'utf8')) / 1024) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function target(name, figure, met, wanted) {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${figure} (target: ${wanted})`);
  if (!met) process.exitCode = 1;
}

export function printMachine() {
  console.log(`${cpus().length} cores, ${process.platform}, Node ${process.versions.node}`);
}
