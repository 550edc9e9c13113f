import type { App } from '../app/app.js';
import type { SourceResult } from '../findings/source-result.js';
import { objectionToReading, objectionToRunning } from './checkout-guard.js';
import { failedSource, supervise } from './supervise.js';
import type { RunContext } from './supervise.js';

/** Each lane has its own time limit, so the source as a whole needs none. */
const A_WEEK_MS = 7 * 24 * 3_600_000;

export async function runVerify(app: App, context: RunContext): Promise<SourceResult> {
  const { settings, pull, clock } = context;
  const objection = settings.verify.length > 0 ? objectionToRunning(pull) : objectionToReading(pull);
  if (objection) return failedSource('verify', 'could-not-start', objection);
  const { verify } = await import('../verify/verify.js');
  return supervise('verify', (own) => verify(own, () => app.build(own.signal)), {
    ...context,
    deadline: clock.now() + A_WEEK_MS,
  });
}
