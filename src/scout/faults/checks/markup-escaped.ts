import { MARKER, renderedInput } from '../../forms/markup.js';
import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { wasHeld } from '../attempt.js';
import { replaySubmit } from './replay.js';
import type { Replayed } from './replay.js';

export const markupEscaped: Checker<'markup-escaped'> = {
  check: (_, trial) => replaySubmit(trial, judge, 'policy'),
  write: () => ({
    after: [
      `for (const frame of page.frames()) expect(await frame.locator(${literal(MARKER)}).count(), 'rendered markers').toBe(0);`,
    ],
  }),
};

async function judge({ page, plot, tried }: Replayed) {
  if (await renderedInput(page.tab, tried.inputs)) return 'fails';
  // Markup that has to be stored first cannot show where `writes` keeps it from the app.
  return !plot.endpoint && tried.writes.some((write) => wasHeld(tried, write)) ? 'unknown' : 'holds';
}
