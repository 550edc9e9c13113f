import type { App } from '../app/app.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { SourceResult } from '../findings/source-result.js';
import type { PlaytestOptions } from '../playtest/playtest.js';
import type { Brief } from '../settings/brief.js';
import type { Allotment } from './allotments.js';
import { objectionToRunning } from './checkout-guard.js';
import { stoppedAnswering, withLostApp } from './lost-app.js';
import { failedSource, supervise } from './supervise.js';
import type { RunContext, TimedContext } from './supervise.js';

export interface Playing {
  brief: Brief;
  allotment: Allotment | undefined;
}

/** The playtest's failure, if `program` must not run or cannot be built. */
export async function prepareProgram(app: App, context: RunContext): Promise<SourceResult | undefined> {
  const objection = objectionToRunning(context.pull);
  if (objection) return failedSource('playtest', 'could-not-start', objection);
  try {
    await app.build(context.signal);
    return undefined;
  } catch (error) {
    if (context.signal.aborted) return failedSource('playtest', 'cancelled');
    if (!(error instanceof SetupError)) throw error;
    return failedSource('playtest', 'could-not-start', messageOf(error));
  }
}

/** If the model cannot be opened, the personas play without it and the run is partial. */
export async function play(
  { brief, allotment }: Playing,
  context: TimedContext,
  options: Pick<PlaytestOptions, 'url' | 'scouted' | 'onEntered'>,
): Promise<SourceResult> {
  const { playtest } = await import('../playtest/playtest.js');
  const { AppLost } = await import('../scout/expedition.js');
  let failure: string | undefined;
  let loss: string | undefined;
  const result = await supervise(
    'playtest',
    async (own) => {
      const model = await allotment?.open().catch((error: unknown) => {
        if (!(error instanceof SetupError)) throw error;
        failure = `The personas played without a model. ${error.message}`;
      });
      const mind = allotment && model ? { model, share: allotment.share } : undefined;
      return playtest(own, { ...options, brief, mind }).catch((error: unknown) => {
        if (error instanceof AppLost) loss = stoppedAnswering(error.message);
        throw error;
      });
    },
    context,
  ).finally(() => allotment?.release());
  if (loss) return withLostApp(result, loss);
  const isSpoilt = failure !== undefined && result.status === 'complete';
  return isSpoilt ? { ...result, status: 'partial', stop: 'could-not-start', error: failure } : result;
}
