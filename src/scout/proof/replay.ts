import { groupBy } from '../../base/group.js';
import { messageOf, SetupError } from '../../base/setup-error.js';
import type { Session } from '../../browser/session.js';
import type { Tab } from '../../browser/tab.js';
import type { Finding } from '../../findings/finding.js';
import type { Settings } from '../../settings/settings.js';
import type { Crew } from '../crew.js';
import type { Bounds } from '../frontier/bounds.js';
import type { Claim, Played, Trial, Verdict } from './checker.js';
import { checkerFor } from './checkers.js';
import { findLookalike, renamed } from './lookalike.js';
import type { Renaming } from './lookalike.js';
import { Missing } from './missing.js';
import type { Notes } from './notes.js';
import { Stage } from './stage.js';

const MOST_RENAMED = 3;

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

export interface Onlookers {
  notes?: Notes;
  /** Called while the tab still shows the defect. */
  onFailing?: (tab: Tab, claim: Claim, session: Session) => Promise<void>;
}

/**
 * Replays a finding on another build of the app than the one where it was found, in which its controls may have other
 * selectors. `played` is the finding with those.
 */
export async function replayElsewhere<C extends Claim & Pick<Finding, 'wrote'>>(
  claim: C,
  venue: Venue,
  onlookers?: Onlookers,
): Promise<{ result: Replay; played: C }> {
  for (let played = claim, turn = 0; ; turn++) {
    const [result = { verdict: 'unknown' }] = await replayTogether([played], venue, onlookers);
    if (!result.renaming) return { result, played };
    if (turn === MOST_RENAMED) return { result: { verdict: 'unknown', why: 'its controls have changed' }, played };
    played = renamed(played, result.renaming);
  }
}

export async function replay(claim: Claim & Pick<Finding, 'wrote'>, venue: Venue): Promise<Replay> {
  return (await replayElsewhere(claim, venue)).result;
}

/** Sorts claims into the batches that can share one play, keeping their order. */
export function batchesOf<C extends Claim>(claims: readonly C[]): C[][] {
  const keyOf = ({ id, role, viewport = 'desktop', conditions, steps, expectation }: Claim) =>
    expectation && checkerFor(expectation.kind)?.onlyLooks ? JSON.stringify([role, viewport, conditions, steps]) : id;
  return [...groupBy(claims, keyOf).values()];
}

/** Plays one of `batchesOf` in a fresh context, as its role, viewport and conditions say, and checks each claim's expectation. */
export async function replayTogether(
  batch: readonly (Claim & Pick<Finding, 'wrote'>)[],
  venue: Venue,
  { notes, onFailing }: Onlookers = {},
): Promise<Replay[]> {
  const [first] = batch;
  if (!first) return [];
  if (!isReplayable(first, venue.bounds))
    return batch.map(() => ({ verdict: 'unknown', why: 'it cannot be replayed' }));
  const { role, viewport, conditions } = first;
  return venue.crew.runFresh(venue.bounds, { role, viewport, conditions }, async (session) => {
    const stage = new Stage(session, venue.bounds, viewport, notes);
    let shared: Promise<Played> | undefined;
    const play: Trial['play'] = (steps) => {
      if (!steps && batch.length > 1) return (shared ??= stage.play(first.steps));
      shared = undefined;
      return stage.play(steps ?? first.steps);
    };
    const results: Replay[] = [];
    try {
      for (const claim of batch) {
        const result = await check({ ...trialOf(claim, session, play, venue), notes }, stage, claim.wrote === true);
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

async function check(trial: Trial, stage: Stage, needsWrite: boolean): Promise<Replay> {
  const { expectation } = trial.claim;
  const checker = expectation && checkerFor(expectation.kind);
  const held = { verdict: 'unknown', why: 'it follows a write, which was held' } as const;
  try {
    const verdict = (expectation && (await checker?.check(expectation, trial))) ?? 'unknown';
    if ((verdict !== 'fails' || checker?.failsOnAbsence) && stage.doubt) throw stage.doubt;
    if (checker?.needsAnswers && stage.hasHeldWrite) return held;
    if (verdict !== 'fails' && needsWrite && stage.hasHeldWrite) return held;
    return verdict === 'unknown' ? { verdict, why: 'the page did not get far enough to tell' } : { verdict };
  } catch (thrown) {
    if (thrown instanceof SetupError) throw thrown;
    if ((needsWrite || checker?.needsAnswers) && stage.hasHeldWrite) return held;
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
