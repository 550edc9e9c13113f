import type { App } from '../app/app.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { SourceResult } from '../findings/source-result.js';
import type { SourceContext } from '../source/context.js';
import { failedSource, supervise } from './supervise.js';

const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;

export type RunContext = Omit<SourceContext, 'keepPartial' | 'deadline'>;

export interface Examination {
  results: SourceResult[];
  url?: string;
}

/** Opens the app and scouts it. The caller stops the app, after the report is safe on disk. */
export async function examine(app: App, context: RunContext): Promise<Examination> {
  const opening = context.journal.begin('app');
  let url: string;
  try {
    url = await app.open(context.signal);
    opening.end('passed', { url });
  } catch (error) {
    const cancelled = context.signal.aborted;
    if (!cancelled && !(error instanceof SetupError)) throw error;
    opening.end(cancelled ? 'stopped' : 'failed', { error: messageOf(error) });
    return {
      results: [
        cancelled ? failedSource('scout', 'cancelled') : failedSource('scout', 'could-not-start', messageOf(error)),
      ],
    };
  }

  const allowed = context.settings.maxMinutes * 60_000;
  const deadline = context.clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS);
  const { scout } = await import('../scout/scout.js');
  const result = await supervise('scout', (own) => scout(url, own), { ...context, deadline });
  return { url, results: [app.crash ? afterCrash(result, app.crash) : result] };
}

function afterCrash(result: SourceResult, crash: string): SourceResult {
  const status = result.status === 'failed' ? 'failed' : 'partial';
  return { ...result, status, error: `The app stopped during the run: ${crash}` };
}
