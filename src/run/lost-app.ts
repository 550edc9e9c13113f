import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../app/app.js';
import { whyNotListening } from '../app/reachability.js';
import type { SourceResult } from '../findings/source-result.js';
import { isLoopback } from '../system/loopback.js';

/** A development server may be restarting. */
const TRIES = 3;
const PAUSE_MS = 1000;

/**
 * The result of a source that has just left the app, marked if the app is gone. The source itself may not have noticed:
 * to a replay or a model, a dead app is only a page that does not load.
 */
export async function checkedForLostApp(
  result: SourceResult,
  app: App,
  url: string,
  signal: AbortSignal,
): Promise<SourceResult> {
  const isKnown = app.crash !== undefined || result.lost || result.status === 'failed';
  const silence = isKnown || signal.aborted ? undefined : await whyGone(new URL(url), signal);
  if (app.crash) return withLostApp(result, `The app stopped during the run: ${app.crash}`);
  return silence ? withLostApp(result, stoppedAnswering(silence)) : result;
}

export function stoppedAnswering(cause: string): string {
  return `The app stopped answering during the run: ${cause}. See its log.`;
}

export function withLostApp(result: SourceResult, error: string): SourceResult {
  // A persona that could not play on has not shown that an earlier finding is gone.
  const examined = result.source === 'playtest' ? [] : result.coverage.examined;
  const status = result.status === 'failed' ? 'failed' : 'partial';
  return { ...result, status, error, lost: 'app', coverage: { ...result.coverage, examined } };
}

async function whyGone(url: URL, signal: AbortSignal): Promise<string | undefined> {
  // A remote address may be reachable only through a proxy.
  if (!isLoopback(url)) return undefined;
  for (let tries = 1; ; tries++) {
    const problem = await whyNotListening(url, AbortSignal.timeout(PAUSE_MS));
    if (signal.aborted) return undefined;
    if (!problem || tries === TRIES) return problem;
    await sleep(PAUSE_MS);
  }
}
