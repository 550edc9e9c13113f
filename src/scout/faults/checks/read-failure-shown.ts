import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { ADMITS_ERROR } from '../../rules/error-shown-as-empty.js';
import { showingAfterFault, showingOf } from '../probe-reads.js';
import { failedRead, ownsUp } from '../rules/failed-read.js';
import { WAS_INTERCEPTED } from './code.js';

export const readFailureShown: Checker<'read-failure-shown'> = {
  async check(_, trial) {
    const { steps, rule } = trial.claim;
    const usual = await showingOf((await trial.play(steps.filter(({ action }) => action !== 'intercept'))).page);
    const faulted = await showingAfterFault(await trial.play());
    if (!faulted) return 'unknown';
    if (failedRead(usual, faulted, '')?.rule === rule) return 'fails';
    // With no data to show, the page would say "nothing here" whether it has the defect or not.
    const saysTheSame = rule === 'error-shown-as-empty' && faulted.empty.length > 0 && !ownsUp(usual, faulted);
    return saysTheSame ? 'unknown' : 'holds';
  },
  write: ({ selector, text }, script) => ({
    after: [
      WAS_INTERCEPTED,
      `const misleading = ${script.locate(selector)}${text ? `.filter({ hasText: ${literal(text)} })` : ''};`,
      `const admission = page.getByText(/${ADMITS_ERROR.source}/i).filter({ visible: true });`,
      'const isHonest = async () => (await misleading.isHidden()) || (await admission.count()) > 0;',
      "await expect.poll(isHonest, { message: 'the page admits the failure', timeout: 10_000 }).toBe(true);",
    ],
  }),
};
