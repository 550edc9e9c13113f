import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freshBundle } from '../../scripts/fresh-bundle.mjs';

let built;

/** A copy of action.yml and a fresh dist/, with no node_modules above it. OUTRIDER_TEST_BUILD names one that is built. */
export function actionFolder() {
  return (built ??= process.env.OUTRIDER_TEST_BUILD ?? freshBundle());
}

/** Starts the bundled command line. `done` gives its exit code and output. */
export function startCli(cwd, args, env = {}) {
  const child = spawn(process.execPath, [join(actionFolder(), 'dist/cli.js'), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill());
  const seen = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (seen.stdout += chunk));
  child.stderr.on('data', (chunk) => (seen.stderr += chunk));
  return { child, seen, done: once(child, 'close').then(([code]) => ({ code, ...seen })) };
}

export function runCli(cwd, args, env = {}) {
  return startCli(cwd, args, env).done;
}

export function readReport(cwd, out = 'outrider-out') {
  return JSON.parse(readFileSync(join(cwd, out, 'report.json'), 'utf8'));
}
