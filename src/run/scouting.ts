import type { App } from '../app/app.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { SourceResult } from '../findings/source-result.js';
import type { Expedition } from '../scout/expedition.js';
import type { Allotment } from './allotments.js';
import { objectionToRunning } from './checkout-guard.js';
import { checkedForLostApp } from './lost-app.js';
import { play } from './playtesting.js';
import type { Playing } from './playtesting.js';
import type { Workflow } from './request.js';
import { failedSource, supervise } from './supervise.js';
import type { RunContext, TimedContext } from './supervise.js';

/** Of the time for the head, what the scout must leave to the personas. */
const PLAYTEST_SHARE = 0.4;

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

export interface Visitors {
  scouts: boolean;
  lanes: Allotment | undefined;
  playing: Playing | undefined;
}

/** The scout goes first and the personas follow. The base is then built once, for the findings of both. */
export async function visitApp(
  app: App,
  url: string,
  context: TimedContext,
  workflow: Workflow | undefined,
  { scouts, lanes, playing }: Visitors,
): Promise<SourceResult[]> {
  const { Baseline } = await import('./baseline.js');
  const baseline = await Baseline.plan(context, workflow);
  const { keepMemory, loadMemory } = await import('./memory-store.js');
  const memory = scouts ? await loadMemory(context, workflow) : undefined;
  const { headDeadline } = baseline;
  const heads: SourceResult[] = [];
  const checked = (result: SourceResult) => checkedForLostApp(result, app, url, context.signal);
  if (memory) {
    const { scout } = await import('../scout/scout.js');
    const { ModelPass } = await import('./model-pass.js');
    const sequel = new ModelPass(memory, lanes);
    const scouted = await supervise(
      'scout',
      (own) => scout(url, own, { afterCrawl: (head) => baseline.noteHead(head), sequel }),
      { ...context, deadline: headDeadline - (playing ? (headDeadline - context.clock.now()) * PLAYTEST_SHARE : 0) },
    );
    heads.push(await checked(await sequel.conclude(scouted).finally(() => lanes?.release())));
  }
  if (playing) {
    const options = { url, scouted: heads[0]?.findings, onEntered: (head: Expedition) => baseline.noteSite(head) };
    heads.push(await checked(await play(playing, { ...context, deadline: headDeadline }, options)));
  }
  // Lines that were found in another branch's files would blame the wrong code.
  const results = await baseline.applyToAll(
    context.pull?.checkedOut === false ? heads.map(withoutLocations) : heads,
    app,
  );
  // A cancelled job has only seconds left, which the report needs.
  if (memory && results[0] && !context.signal.aborted) await keepMemory(memory, results[0], context, workflow);
  return results;
}

function withoutLocations(result: SourceResult): SourceResult {
  return { ...result, findings: result.findings.map((finding) => ({ ...finding, location: undefined })) };
}
