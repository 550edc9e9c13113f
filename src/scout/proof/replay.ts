import { groupBy } from '../../base/group.js';
import { messageOf, SetupError } from '../../base/setup-error.js';
import type { Session } from '../../browser/session.js';
import type { Tab } from '../../browser/tab.js';
import type { Finding } from '../../findings/finding.js';
import type { Settings } from '../../settings/settings.js';
import type { Play } from '../controls/play.js';
import type { Crew } from '../crew.js';
import type { Bounds } from '../frontier/bounds.js';
import type { Claim, Trial, Verdict } from './checker.js';
import { checkerFor } from './checkers.js';
import { findLookalike, renamed } from './lookalike.js';
import type { Renaming } from './lookalike.js';
import { Missing } from './missing.js';
import type { Notes } from './notes.js';
import { Stage } from './stage.js';

const MOST_RENAMED = 3;
const UNPLAYABLE: Replay = { verdict: 'unknown', why: 'it cannot be replayed' };

/** The app to replay on. */
export interface Venue {
  crew: Crew;
  bounds: Bounds;
  settings: Pick<Settings, 'ignore' | 'pageTimeout'>;
}

export interface Replay {
  verdict: Verdict;
  /** With `unknown`: the app answered, and does not have the page or a control that the steps need. */
  missing?: 'page' | 'control';
  /** With `unknown`: the cause, in words. */
  why?: string;
  /** With a missing control: another of the same role and name is there. */
  renaming?: Renaming | undefined;
}

/** `wrote`: it follows a write that reached the app. */
type Playable = Claim & Pick<Finding, 'wrote'>;

export interface Onlookers {
  notes?: Notes;
  /** Called while the tab still shows the defect. */
  onFailing?: (tab: Tab, claim: Claim, session: Session) => Promise<void>;
}

/**
 * Replays a finding on another build of the app than the one where it was found, in which its controls may have other
 * selectors. `played` is the finding with those.
 */
export async function replayElsewhere<C extends Playable>(
  claim: C,
  venue: Venue,
  onlookers?: Onlookers,
): Promise<{ result: Replay; played: C }> {
  for (let played = claim, turn = 0; ; turn++) {
    const result = await replayAsIs(played, venue, onlookers);
    if (!result.renaming) return { result, played };
    if (turn === MOST_RENAMED) return { result: { verdict: 'unknown', why: 'its controls have changed' }, played };
    played = renamed(played, result.renaming);
  }
}

export async function replay(claim: Playable, venue: Venue): Promise<Replay> {
  return (await replayElsewhere(claim, venue)).result;
}

/** One replay, with no search for controls that have other selectors now. */
export async function replayAsIs(claim: Playable, venue: Venue, onlookers?: Onlookers): Promise<Replay> {
  const [result = UNPLAYABLE] = await replayTogether([claim], venue, onlookers);
  return result;
}

/** Sorts claims into the batches that can share one play, keeping their order. */
export function batchesOf<C extends Claim>(claims: readonly C[]): C[][] {
  const keyOf = ({ id, role, viewport = 'desktop', conditions, steps, expectation }: Claim) =>
    expectation && checkerFor(expectation.kind).onlyLooks ? JSON.stringify([role, viewport, conditions, steps]) : id;
  return [...groupBy(claims, keyOf).values()];
}

/** Plays one of `batchesOf` in a fresh context, as its role, viewport and conditions say, and checks each claim's expectation. */
export async function replayTogether(
  batch: readonly Playable[],
  { crew, bounds, settings: { ignore, pageTimeout } }: Venue,
  { notes, onFailing }: Onlookers = {},
): Promise<Replay[]> {
  const [first] = batch;
  if (!first) return [];
  if (!isReplayable(first, bounds)) return batch.map(() => UNPLAYABLE);
  const { role, viewport, conditions } = first;
  return crew.runFresh(bounds, { role, viewport, conditions }, async (session) => {
    const stage = new Stage(session, bounds, viewport, notes);
    let shared: Promise<Play> | undefined;
    const play: Trial['play'] = (steps) => {
      if (!steps && batch.length > 1) return (shared ??= stage.play(first.steps));
      shared = undefined;
      return stage.play(steps ?? first.steps);
    };
    const common = { session, play, notes, bounds, site: bounds.site, ignore, pageTimeout };
    const results: Replay[] = [];
    try {
      for (const claim of batch) {
        const result = await check({ ...common, claim }, stage, claim.wrote === true);
        results.push(result);
        const selector = claim.expectation && 'selector' in claim.expectation && claim.expectation.selector;
        if (result.verdict !== 'fails' || !stage.page) continue;
        if (selector) await notes?.name(stage.page, selector);
        await onFailing?.(stage.page.tab, claim, session);
      }
    } finally {
      stage.release();
    }
    return results;
  });
}

/** Steps may come from a comment on the pull request, so they get no further than the crawl would. */
export function isReplayable({ steps, expectation }: Claim, bounds: Bounds): boolean {
  if (steps[0]?.action !== 'open' || !expectation) return false;
  const routes = [...steps, expectation].flatMap((part) => ('route' in part ? [part.route] : []));
  return routes.every((route) => {
    const resolved = route.startsWith('/') ? bounds.site.routeOf(bounds.site.urlOf(route)) : undefined;
    return resolved !== undefined && !bounds.barrierTo(resolved);
  });
}

async function check(trial: Trial, stage: Stage, needsWrite: boolean): Promise<Replay> {
  const { expectation } = trial.claim;
  if (!expectation) return UNPLAYABLE;
  const checker = checkerFor(expectation.kind);
  const held = { verdict: 'unknown', why: 'it follows a write, which was held' } as const;
  try {
    const verdict = await checker.check(expectation, trial);
    if ((verdict !== 'fails' || checker.failsOnAbsence) && stage.doubt) throw stage.doubt;
    if (checker.needsAnswers && stage.hasHeldWrite) return held;
    if (verdict !== 'fails' && needsWrite && stage.hasHeldWrite) return held;
    return verdict === 'unknown' ? { verdict, why: 'the page did not get far enough to tell' } : { verdict };
  } catch (thrown) {
    if (thrown instanceof SetupError) throw thrown;
    if ((needsWrite || checker.needsAnswers) && stage.hasHeldWrite) return held;
    const error = await stage.explain(thrown);
    if (!(error instanceof Missing)) return { verdict: 'unknown', why: messageOf(error) };
    const { step, what, message } = error;
    const renaming =
      step && 'selector' in step && stage.page
        ? await findLookalike(stage.page.tab, step).catch(() => undefined)
        : undefined;
    return { verdict: 'unknown', why: message, missing: what, ...(renaming && { renaming }) };
  }
}
