import { groupBy } from '../../base/group.js';
import { messageOf, SetupError } from '../../base/setup-error.js';
import type { Session } from '../../browser/session.js';
import type { Settings } from '../../settings/settings.js';
import type { Crew } from '../crew.js';
import type { Bounds } from '../frontier/bounds.js';
import type { Claim, Played, Trial, Verdict } from './checker.js';
import { checkerFor } from './checkers.js';
import { Missing } from './missing.js';
import type { Notes } from './notes.js';
import { Stage } from './stage.js';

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
}

/** Plays a claim's steps in a fresh context, as its role and at its viewport, and checks its expectation. */
export async function replay(claim: Claim, venue: Venue): Promise<Replay> {
  const [result] = await replayTogether([claim], venue);
  return result ?? { verdict: 'unknown' };
}

/** Sorts claims into the batches that can share one play, keeping their order. */
export function batchesOf<C extends Claim>(claims: readonly C[]): C[][] {
  const keyOf = ({ id, role, viewport = 'desktop', steps, expectation }: Claim) =>
    expectation && checkerFor(expectation.kind)?.onlyLooks ? JSON.stringify([role, viewport, steps]) : id;
  return [...groupBy(claims, keyOf).values()];
}

/** Replays one of `batchesOf`, and gives a result for each of its claims. */
export async function replayTogether(batch: readonly Claim[], venue: Venue, notes?: Notes): Promise<Replay[]> {
  const [first] = batch;
  if (!first) return [];
  if (!isReplayable(first, venue.bounds))
    return batch.map(() => ({ verdict: 'unknown', why: 'it cannot be replayed' }));
  return venue.crew.runFresh(venue.bounds, { role: first.role, viewport: first.viewport }, async (session) => {
    const stage = new Stage(session, venue.bounds, first.viewport, notes);
    let shared: Promise<Played> | undefined;
    const play: Trial['play'] = (steps) => {
      if (!steps && batch.length > 1) return (shared ??= stage.play(first.steps));
      shared = undefined;
      return stage.play(steps ?? first.steps);
    };
    const results: Replay[] = [];
    try {
      for (const claim of batch) {
        const result = await check(trialOf(claim, session, play, venue), stage);
        results.push(result);
        const selector = claim.expectation && 'selector' in claim.expectation && claim.expectation.selector;
        if (result.verdict === 'fails' && selector && stage.page) await notes?.name(stage.page, selector);
      }
    } finally {
      stage.release();
    }
    return results;
  });
}

/** Steps may come from a comment on the pull request, so they get no further than the crawl would. */
export function isReplayable({ steps, expectation }: Claim, bounds: Bounds): boolean {
  if (steps[0]?.action !== 'open' || !expectation || !checkerFor(expectation.kind)) return false;
  const routes = [...steps, expectation].flatMap((part) => ('route' in part ? [part.route] : []));
  return routes.every((route) => {
    const resolved = route.startsWith('/') ? bounds.site.routeOf(bounds.site.urlOf(route)) : undefined;
    return resolved !== undefined && !bounds.barrierTo(resolved);
  });
}

function trialOf(claim: Claim, session: Session, play: Trial['play'], { bounds, settings }: Venue): Trial {
  return {
    claim,
    session,
    play,
    bounds,
    site: bounds.site,
    ignore: settings.ignore,
    pageTimeout: settings.pageTimeout,
  };
}

async function check(trial: Trial, stage: Stage): Promise<Replay> {
  const { expectation } = trial.claim;
  try {
    const verdict = (expectation && (await checkerFor(expectation.kind)?.check(expectation, trial))) ?? 'unknown';
    if (verdict !== 'fails' && stage.doubt) throw stage.doubt;
    return verdict === 'unknown' ? { verdict, why: 'the page did not get far enough to tell' } : { verdict };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    return { verdict: 'unknown', why: messageOf(error), ...(error instanceof Missing && { missing: error.what }) };
  }
}
