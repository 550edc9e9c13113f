import type { Log } from '../base/log.js';
import { messageOf } from '../base/setup-error.js';
import { git } from '../git/git.js';
import type { Target } from '../github/target.js';
import { isLoopback } from '../system/loopback.js';
import type { Store } from './store.js';

export type Server = Pick<Target, 'owner' | 'repo' | 'serverUrl' | 'apiUrl'>;

interface FetchOptions {
  server: Server;
  origin: string | undefined;
  token: string | undefined;
  log: Log;
}

const FETCH = ['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** Gets the commits that the store lacks, without their history. False if no remote would give them. */
export async function fetchCommits(store: Store, commits: readonly string[], options: FetchOptions): Promise<boolean> {
  const missing = await store.missing(commits);
  if (missing.length === 0) return true;
  const env = { GIT_DIR: store.folder, ...credentialsFor(options) };
  for (const remote of remotesOf(options)) {
    try {
      // The machine's own configuration applies here: it may name a proxy or a certificate authority.
      await git(store.folder, [...FETCH, '--', remote, ...missing], { env, signal: store.signal });
      return true;
    } catch (error) {
      store.signal?.throwIfAborted();
      options.log.debug(`Could not fetch the pull request's commits. ${messageOf(error)}`);
    }
  }
  return false;
}

/** An API on this machine stands in for the server, which then knows neither the commits nor the token. */
export function remotesOf({ server, origin }: Pick<FetchOptions, 'server' | 'origin'>): string[] {
  const { serverUrl, apiUrl, owner, repo } = server;
  const own = `${serverUrl.replace(/\/$/, '')}/${owner}/${repo}`;
  if (!isLoopback(new URL(apiUrl))) return [...new Set([own, origin?.replace(`${own}.git`, own) ?? own])];
  const site = new URL(serverUrl);
  return origin && (isLoopback(site) || !origin.includes(site.hostname)) ? [origin] : [];
}

/** Variables with which git signs in to the server, and to no other host. */
export function credentialsFor(options: Pick<FetchOptions, 'server' | 'token'>): Record<string, string> {
  return { GCM_INTERACTIVE: 'never', ...asEnvironment(configFor(options)) };
}

function configFor({ server, token }: Pick<FetchOptions, 'server' | 'token'>): [string, string][] {
  const config: [string, string][] = [['protocol.version', '2']];
  if (!token) return config;
  const scope = `http.${new URL(server.serverUrl).origin}/`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  return [
    ...config,
    // Git would take the header along to wherever it is redirected.
    [`${scope}.followRedirects`, 'false'],
    // An empty value clears the machine's own headers: GitHub refuses two authorizations.
    [`${scope}.extraHeader`, ''],
    [`${scope}.extraHeader`, `Authorization: Basic ${credentials}`],
  ];
}

/** Unlike arguments, the environment is not shown in a list of processes. Entries already there are kept. */
function asEnvironment(config: readonly [string, string][]): Record<string, string> {
  let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = {};
  for (const [key, value] of config) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}
