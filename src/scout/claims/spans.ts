import type { Step } from '../../findings/step.js';
import type { TrailVisit } from '../driving/trail.js';

export const MOST_STEPS = 40;

/**
 * The steps to try, shortest first: the latest visits, then one more, then all that may be played again. None is left
 * out from between, since a page that was never brought into the claim's state would fail it for no reason.
 */
export function spansOf(visits: readonly TrailVisit[], least: number): Step[][] {
  const usable = visits.slice(visits.findLastIndex(({ hindrance }) => hindrance === 'cordoned') + 1);
  // A visit that only looked changes nothing that a later one would see.
  const starts = usable.flatMap(({ steps }, index) => (steps.length > 1 ? [index] : []));
  // Fewer steps would fail only on the data that these visits have left in the app.
  const writing = usable.findIndex(({ wrote }) => wrote);
  const first = Math.min(Math.max(0, usable.length - least), writing < 0 ? Infinity : writing);
  const stepsFrom = (start: number) => withoutOverwritten(usable.slice(start).flatMap(({ steps }) => steps));
  const [own = [], ...longer] = [first, ...starts.filter((start) => start < first).reverse()].map(stepsFrom);
  const fitting = longer.filter((steps) => steps.length <= MOST_STEPS);
  return [own, ...fitting.filter((_, index) => index === 0 || index === fitting.length - 1)];
}

function withoutOverwritten(steps: readonly Step[]): Step[] {
  return steps.filter((step, index) => {
    const next = steps[index + 1];
    return !(step.action === 'fill' && next?.action === 'fill' && next.selector === step.selector);
  });
}
