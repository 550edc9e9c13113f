import { setTimeout as pause } from 'node:timers/promises';
import { throttling } from '@octokit/plugin-throttling';
import type { ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { Log } from '../base/log.js';
import { isLoopback } from '../system/loopback.js';
import { mayBeTransient } from './failure.js';
import type { Target } from './target.js';

const REQUEST_TIMEOUT_MS = 30_000;
const READ_PAUSES_MS = [500, 2000];
const LONGEST_RATE_LIMIT_WAIT_S = 90;
const RATE_LIMIT_RETRIES = 2;

export interface Client {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  graphql(query: string, variables: Record<string, unknown>): Promise<unknown>;
}

export function createClient(
  target: Pick<Target, 'owner' | 'repo' | 'apiUrl' | 'graphqlUrl'>,
  token: string,
  log: Log,
): Client {
  const local = isLoopback(new URL(target.apiUrl));
  const debug = (message: string) => log.debug(message);

  // GitHub stores nothing when it answers with a rate limit, so writes may be sent again too.
  function waitOut(seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean {
    const waiting = seconds <= LONGEST_RATE_LIMIT_WAIT_S && retries < RATE_LIMIT_RETRIES;
    if (waiting) log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return waiting;
  }

  const octokit = new (Octokit.plugin(throttling))({
    auth: token || undefined,
    baseUrl: target.apiUrl.replace(/\/$/, ''),
    userAgent: 'outrider',
    log: { debug() {}, info: debug, warn: debug, error: debug },
    request: { fetch: timedFetch(local) },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut, ...(local && unpaced()) },
  });

  return {
    octokit,
    repo: { owner: target.owner, repo: target.repo },
    graphql: (query, variables) => octokit.graphql({ ...variables, query, url: target.graphqlUrl }),
  };
}

/** Retries after a 5xx or a broken connection. Only for requests that are safe to repeat. */
export async function retrying<T>(request: () => Promise<T>): Promise<T> {
  for (const wait of READ_PAUSES_MS) {
    try {
      return await request();
    } catch (error) {
      if (!mayBeTransient(error)) throw error;
      await pause(wait);
    }
  }
  return request();
}

function timedFetch(local: boolean): typeof fetch {
  return async (url, options) => {
    const send = !local && (process.env.https_proxy || process.env.HTTPS_PROXY) ? await proxyFetch() : fetch;
    return send(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  };
}

/** Node's own fetch ignores the proxy that a self-hosted runner may sit behind. */
async function proxyFetch(): Promise<typeof fetch> {
  const { defaults } = await import('@actions/github/lib/utils');
  return defaults.request?.fetch as typeof fetch;
}

/** The plugin spaces writes seconds apart for GitHub's abuse limits, which an API on this machine does not have. */
function unpaced(): Pick<ThrottlingOptions, 'write' | 'notifications'> {
  const atOnce = { key: () => ({ schedule: () => Promise.resolve() }) } as unknown as ThrottlingOptions['write'];
  return { write: atOnce, notifications: atOnce };
}
