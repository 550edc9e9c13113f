import type { Action } from '../../../browser/actions.js';
import type { WatchedPage } from '../../../browser/watched-page.js';
import type { Endpoint, Step } from '../../../findings/step.js';
import { SAMPLE_PASSWORD } from '../../forms/values.js';
import type { Trial, Verdict } from '../../proof/checker.js';
import { attempt, linger } from '../attempt.js';
import type { Attempt, Submission } from '../attempt.js';
import { endpointKey } from '../endpoint.js';
import { Wire } from '../wire.js';
import type { Answer, Sent } from '../wire.js';

const INPUTS: ReadonlySet<Step['action']> = new Set(['fill', 'select', 'check', 'upload', 'focus']);

/** A finding's steps, by the part that each plays. */
export interface Plot extends Submission {
  approach: Step[];
  /** The write that is failed or delayed. */
  endpoint?: Endpoint | undefined;
  answer: 'fail' | 'wait';
  afterwards: Action[];
}

export interface Replayed {
  page: WatchedPage;
  plot: Plot;
  tried: Attempt;
  /** The writes to the plot's endpoint. */
  caught: Sent[];
}

/** The submit is the step after the intercept, or else the last one. Undefined if the steps have none. */
export function plotOf(steps: readonly Step[]): Plot | undefined {
  const intercept = steps.findLast((step) => step.action === 'intercept');
  const end = intercept ? steps.indexOf(intercept) : steps.length - 1;
  const [submit, ...afterwards] = steps.slice(end).filter(isAction);
  if (!submit || INPUTS.has(submit.action)) return undefined;
  const start = steps.slice(0, end).findLastIndex(({ action }) => !INPUTS.has(action)) + 1;
  const inputs = steps.slice(start, end).filter(isAction);
  const { endpoint, answer = 'fail' } = intercept ?? {};
  return { approach: steps.slice(0, start), inputs, submit, endpoint, answer, afterwards };
}

/** Submits as the probe did, and lets `judge` look at the outcome. `otherwise` answers writes if no step says how. */
export async function replaySubmit(
  trial: Trial,
  judge: (replayed: Replayed) => Verdict | Promise<Verdict>,
  otherwise: Answer = 'fail',
): Promise<Verdict> {
  const plot = plotOf(trial.claim.steps);
  if (!plot) return 'unknown';
  return Wire.tap(trial.session, trial.site, async (wire) => {
    if (plot.endpoint) wire.withhold(SAMPLE_PASSWORD);
    const { page } = await trial.play(plot.approach);
    const answer = plot.endpoint ? plot.answer : otherwise;
    const first = await attempt(page, wire, plot, answer, async (action) => {
      if ('selector' in action) await trial.notes?.name(page, action.selector);
    });
    const tried = answer === 'wait' ? first : await linger(page, wire, first);
    const wanted = plot.endpoint && endpointKey(plot.endpoint);
    const caught = tried.writes.filter(({ endpoint }) => endpointKey(endpoint) === wanted);
    const isFaithful = tried.inputs.length === plot.inputs.length && (!wanted || caught.length > 0);
    return isFaithful ? judge({ page, plot, tried, caught }) : 'unknown';
  });
}

function isAction(step: Step): step is Action {
  return step.action !== 'open' && step.action !== 'intercept';
}
