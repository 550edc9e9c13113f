import { StepFailed } from '../../../browser/reaction.js';
import type { Checker } from '../../proof/checker.js';
import { hidesFailure, isIgnored } from '../rules/silent-submit.js';
import { submitCode, WAS_INTERCEPTED } from './code.js';
import { plotOf, replaySubmit } from './replay.js';

export const submitAnswered: Checker<'submit-answered'> = {
  check: (_, trial) =>
    replaySubmit(trial, ({ plot, tried }) =>
      (plot.endpoint ? hidesFailure(tried) : isIgnored(tried)) ? 'fails' : 'holds',
    ).catch((error: unknown) => {
      // A disabled button is one way of saying that the form is not ready.
      const isSubmit = error instanceof StepFailed && error.step === trial.claim.steps.at(-1);
      if (isSubmit && error.why === 'disabled') return 'holds';
      throw error;
    }),
  write(_, script) {
    const { steps } = script.claim;
    const plot = plotOf(steps);
    const anchor = plot && [...plot.inputs, plot.submit].findLast((step) => 'selector' in step);
    if (!plot || !anchor) return undefined;
    const listen = [
      'let answered = false;',
      "page.on('dialog', (dialog) => {\n  answered = true;\n  dialog.dismiss().catch(() => {});\n});",
      '// The text and markup around the form, whatever frame or shadow root it is in.',
      'const root = await control.evaluateHandle((element) => element.getRootNode() as Document);',
      'const shown = async () =>',
      "  (await page.locator('body').ariaSnapshot()) +",
      "  (await root.evaluate((node) => [...node.querySelectorAll('*')].map((at) => at.checkVisibility() + (at.children.length ? '' : at.textContent) + at.ariaInvalid).join()));",
      'const before = await shown();',
    ];
    const changed = 'answered || (await shown()) !== before';
    const poll = (condition: string) =>
      `await expect.poll(async () => ${condition}, 'the page answers the submit').toBe(true);`;
    const after = plot.endpoint
      ? [...listen, submitCode(plot.submit, script), WAS_INTERCEPTED, 'await page.waitForTimeout(600);', poll(changed)]
      : [
          '// A disabled button is an answer too.',
          'if (await control.isDisabled()) return;',
          ...listen,
          "page.on('request', () => (answered = true));",
          submitCode(plot.submit, script),
          "// The browser's own validation moves the focus to the field that it objects to.",
          "const isInField = () => root.evaluate((node) => node.activeElement?.matches('input:not([type=submit]), select, textarea') ?? false);",
          poll(`${changed} || (await isInField())`),
        ];
    return { steps: steps.slice(0, -1), after: [`const control = ${script.locate(anchor)};`, ...after] };
  },
};
