import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/compile.mjs';

export const APPS = ['library', 'tally'];

export const fileOf = (app, name) => join(root, 'examples/apps', app, name);

export function keyOf(app) {
  if (!APPS.includes(app)) throw new Error(`There is no example app "${app}". Choose from ${APPS.join(', ')}.`);
  const key = JSON.parse(readFileSync(fileOf(app, 'key.json'), 'utf8'));
  if (key.version !== 1) throw new Error(`The key of ${app} has version ${key.version}; this benchmark reads 1.`);
  return key;
}

/** Gives `use` the addresses of a fresh broken app and a fresh twin, and stops both afterwards. */
export async function withTwins(app, use) {
  const start = (flags) =>
    spawn(process.execPath, [fileOf(app, 'server.mjs'), ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const addressOf = async ({ stdout }) =>
    String(await once(stdout, 'data', { signal: AbortSignal.timeout(30_000) })).trim();
  const servers = [start([]), start(['--healthy'])];
  try {
    const [broken, healthy] = await Promise.all(servers.map(addressOf));
    return await use({ broken, healthy });
  } finally {
    for (const server of servers) server.kill();
  }
}

const variableOf = (role) => `${role.toUpperCase()}_PASSWORD`;

export const passwordsOf = ({ roles }) =>
  Object.fromEntries(roles.map(({ role, password }) => [variableOf(role), password]));
