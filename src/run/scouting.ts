import type { App } from '../app/app.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { SourceResult } from '../findings/source-result.js';
import { objectionToRunning } from './checkout-guard.js';
import type { Workflow } from './request.js';
import { failedSource, supervise } from './supervise.js';
import type { RunContext, TimedContext } from './supervise.js';

/** The app's address once it answers, or the scout's failure. */
export async function openApp(app: App, context: RunContext): Promise<string | SourceResult> {
  const { setup, start, serve } = context.settings;
  const objection = (setup ?? start ?? serve) && objectionToRunning(context.pull);
  if (objection) return failedSource('scout', 'could-not-start', objection);
  const opening = context.journal.begin('app');
  try {
    const url = await app.open(context.signal);
    opening.end('passed', { url });
    return url;
  } catch (error) {
    const cancelled = context.signal.aborted;
    if (!cancelled && !(error instanceof SetupError)) throw error;
    opening.end(cancelled ? 'stopped' : 'failed', { error: messageOf(error) });
    return cancelled ? failedSource('scout', 'cancelled') : failedSource('scout', 'could-not-start', messageOf(error));
  }
}

export async function scoutApp(
  app: App,
  url: string,
  context: TimedContext,
  workflow: Workflow | undefined,
): Promise<SourceResult> {
  const { scout } = await import('../scout/scout.js');
  const { Baseline } = await import('./baseline.js');
  const baseline = await Baseline.plan(context, workflow);
  const result = await supervise('scout', (own) => scout(url, own, (head) => baseline.noteHead(head)), {
    ...context,
    deadline: baseline.headDeadline,
  });
  return baseline.apply(vetted(result, app, context), app);
}

function vetted(result: SourceResult, app: App, context: RunContext): SourceResult {
  // Lines that were found in another branch's files would blame the wrong code.
  const elsewhere = context.pull?.checkedOut === false;
  const findings = elsewhere
    ? result.findings.map((finding) => ({ ...finding, location: undefined }))
    : result.findings;
  if (!app.crash) return { ...result, findings };
  const status = result.status === 'failed' ? 'failed' : 'partial';
  return { ...result, findings, status, error: `The app stopped during the run: ${app.crash}` };
}
