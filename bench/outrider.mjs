// Runs the command line as a user would, for the scout's benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { compile } from '../scripts/compile.mjs';
import { freshBundle } from '../scripts/fresh-bundle.mjs';

export const cliAt = (path) => (path ? resolve(path) : join(freshBundle(), 'dist/cli.js'));

/** The browser that Outrider itself would choose, so that peers and tests use the same one. */
export async function installedBrowser() {
  let path;
  await compile(async (build) => {
    path = (await import(pathToFileURL(join(build, 'src/browser/find-installed.js')).href)).findInstalledBrowser();
  });
  if (!path) throw new Error('No Chrome, Chromium or Edge was found. Name one with --browser PATH.');
  return path;
}

/** A folder that goes when the benchmark ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'outrider-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function wholeNumber(name, given) {
  if (!/^[1-9]\d*$/.test(given)) throw new Error(`${name} must be a whole number above 0, not "${given}".`);
  return Number(given);
}

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs a Node program to its end. `watch` is given its process id. */
export async function runNode(args, { cwd, env, watch } = {}) {
  const began = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', OUTRIDER_API_KEY: '', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  watch?.(child.pid);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr, seconds: (performance.now() - began) / 1000 };
}

/** Scouts from an empty folder, so that no repository's config file applies. */
export async function scout(cli, settings, options) {
  const flags = Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  const { code, stdout, stderr, seconds } = await runNode([cli, 'scout', ...flags], {
    cwd: scratchFolder(),
    ...options,
  });
  if (code !== 0) throw new Error(`The scout ended with ${code}:\n${stdout}${stderr}`);
  return { seconds, report: JSON.parse(readFileSync(join(settings.out, 'report.json'), 'utf8')) };
}

export const routesSeen = ({ coverage }) =>
  coverage.routes.filter(({ state }) => state !== 'skipped').map(({ route }) => route);
