import type { Arrival } from '../../browser/page-events.js';
import type { Reaction } from '../../browser/reaction.js';
import { StepFailed } from '../../browser/reaction.js';
import type { Session } from '../../browser/session.js';
import type { ActOptions, WatchedPage } from '../../browser/watched-page.js';
import type { Action } from '../../browser/actions.js';
import type { Viewport } from '../../findings/finding.js';
import type { Step } from '../../findings/step.js';
import { applyIntercept } from '../faults/intercept.js';
import type { Interception } from '../faults/intercept.js';
import type { Site } from '../frontier/site.js';
import { dismissObstacles } from './obstacles.js';

export interface Play {
  page: WatchedPage;
  /** What the last `open` came to. */
  arrival: Arrival;
  /** One for each action, so none for `open` and `intercept`. */
  reactions: Reaction[];
  /** One for each `intercept`. */
  interceptions: Interception[];
  /** The clicks that closed banners and tours, each with the index of the step that it came before. */
  dismissals: { before: number; step: Action }[];
  /** Ends the interceptions. */
  release(): void;
}

export interface PlayOptions extends ActOptions {
  viewport?: Viewport | undefined;
  /** A look at the page as it loaded, before any banner is closed. */
  afterOpen?: (page: WatchedPage) => Promise<void>;
  /** A look at the page just before each action. */
  beforeAction?: (page: WatchedPage, action: Action) => Promise<void>;
}

/** Plays steps that begin with `open` in a fresh page. Throws `StepFailed` at the first one that cannot be done. */
export async function playSteps(
  session: Session,
  site: Site,
  steps: readonly Step[],
  { viewport, afterOpen, beforeAction, ...options }: PlayOptions = {},
): Promise<Play> {
  const page = await session.freshPage();
  if (viewport) await page.tab.resize(viewport);
  const interceptions = new Map<Step, Interception>();
  const reactions: Reaction[] = [];
  const dismissals: Play['dismissals'] = [];
  const release = () => interceptions.forEach((interception) => interception.release());
  const intercept = (step: Step | undefined) => {
    if (step?.action !== 'intercept') return false;
    if (!interceptions.has(step)) interceptions.set(step, applyIntercept(session, site, step));
    return true;
  };
  let arrival: Arrival | undefined;
  try {
    for (const [index, step] of steps.entries()) {
      if (step.action === 'open') {
        for (let next = index + 1; intercept(steps[next]);) next++;
        arrival = await page.load(site.urlOf(step.route), options);
        await afterOpen?.(page);
      } else if (step.action === 'intercept') {
        intercept(step);
      } else {
        if (arrival?.kind !== 'page') throw new StepFailed(step, 'missing', 'the page did not open');
        const noteDismissal = (click: Action) => dismissals.push({ before: index, step: click });
        if (reactions.length === 0) (await dismissObstacles(page, step)).forEach(noteDismissal);
        await beforeAction?.(page, step);
        reactions.push(await actPastObstacles(page, step, options, noteDismissal));
      }
    }
    if (!arrival) throw new Error('Steps must begin with `open`.');
  } catch (error) {
    release();
    throw error;
  }
  return { page, arrival, reactions, interceptions: [...interceptions.values()], dismissals, release };
}

/** Does an action. If a banner or a tour has come up over its element, closes that first. */
export async function actPastObstacles(
  page: WatchedPage,
  action: Action,
  options: ActOptions = {},
  onDismissal?: (click: Action) => void,
): Promise<Reaction> {
  try {
    return await page.act(action, { ...options, timeoutMs: 0 });
  } catch (error) {
    if (!(error instanceof StepFailed) || error.why === 'refused' || error.why === 'no-keyboard') throw error;
    if (error.why === 'covered') for (const click of await dismissObstacles(page, action)) onDismissal?.(click);
    return page.act(action, options);
  }
}
