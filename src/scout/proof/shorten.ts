import type { Step } from '../../findings/finding.js';
import { isGesture } from '../../findings/step.js';
import type { Claim } from './checker.js';
import { checkerFor } from './checkers.js';

const MOST_TRIES = 5;

/** What an intercept provokes is judged against the steps as a whole, so those are left as they are. */
export function mayShorten({ steps, expectation }: Claim): boolean {
  if (!expectation || !checkerFor(expectation.kind).shortens) return false;
  return steps.length > 2 && steps.every(({ action }) => action !== 'intercept');
}

/**
 * Tries ever fewer steps: without all but the first and last, and else without one at a time.
 * The last steps that `stillFails` accepts are the shortest.
 */
export async function shorten(steps: readonly Step[], stillFails: (steps: Step[]) => Promise<boolean>): Promise<void> {
  const ends = [...steps.slice(0, 1), ...steps.slice(-1)];
  // A game is replayed in real time, which a few moves fewer do not repay.
  if ((await stillFails(ends)) || steps.some(isGesture)) return;
  let kept = steps;
  for (let index = 1, tries = 1; index < kept.length - 1 && kept.length > 3 && tries < MOST_TRIES; tries++) {
    const fewer = kept.toSpliced(index, 1);
    if (await stillFails(fewer)) kept = fewer;
    else index++;
  }
}
