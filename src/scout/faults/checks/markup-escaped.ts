import { MARKER, renderedMarkers } from '../../forms/markup.js';
import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { refuseWrites, submitCode } from './code.js';
import { plotOf, replaySubmit } from './replay.js';

export const markupEscaped: Checker<'markup-escaped'> = {
  check: (_, trial) =>
    replaySubmit(trial, async ({ page }) => ((await renderedMarkers(page.tab)).length > 0 ? 'fails' : 'holds')),
  write({ reads }, script) {
    const { steps } = script.claim;
    const submit = plotOf(steps)?.submit;
    if (!submit) return undefined;
    return {
      steps: steps.slice(0, -1),
      after: [
        refuseWrites(reads),
        submitCode(submit, script),
        'await quiet();',
        `for (const frame of page.frames()) expect(await frame.locator(${literal(MARKER)}).count(), 'rendered markers').toBe(0);`,
      ],
    };
  },
};
