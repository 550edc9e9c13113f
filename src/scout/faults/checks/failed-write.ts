import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { ADMITS_ERROR } from '../../rules/error-shown-as-empty.js';
import { fillsIn } from '../attempt.js';
import { firstEmptied } from '../probe-write.js';
import { isSentTwice, KEY_FIELD, KEY_HEADER, MOMENT } from '../rules/double-submit.js';
import { successClaimed } from '../rules/false-success.js';
import { inputLost } from '../rules/lost-input.js';
import { RESERVATION, WARNING_HINT } from '../rules/wording.js';
import { submitCode, WAS_INTERCEPTED } from './code.js';
import { plotOf, replaySubmit } from './replay.js';

export const writesOnce: Checker<'writes-once'> = {
  check: (_, trial) => replaySubmit(trial, ({ caught }) => (isSentTwice(caught) ? 'fails' : 'holds')),
  write: () => ({
    after: [
      WAS_INTERCEPTED,
      '// A second request is harmless if it says something else, or shares an idempotency key with the first.',
      'const contentOf = (request: Request) =>',
      `  \`\${request.url()} \${request.postData()}\`.replace(/-+WebKitFormBoundary\\w+/g, '').replace(${MOMENT}, '');`,
      'const [first, ...later] = intercepted;',
      'const sharesKey = (request: Request) =>',
      `  ${KEY_FIELD}.test(contentOf(request)) ||`,
      `  Object.entries(request.headers()).some(([name, value]) => ${KEY_HEADER}.test(name) && value === first.headers()[name]);`,
      'const repeats = later.filter((request) => contentOf(request) === contentOf(first) && !sharesKey(request));',
      "expect(repeats.length, 'times that the write is repeated').toBe(0);",
    ],
  }),
};

export const noFalseSuccess: Checker<'no-false-success'> = {
  check: (_, trial) => replaySubmit(trial, ({ tried }) => (successClaimed(tried) === undefined ? 'holds' : 'fails')),
  write({ text }, script) {
    const { steps } = script.claim;
    const submit = plotOf(steps)?.submit;
    if (!submit) return undefined;
    return {
      steps: steps.slice(0, steps.indexOf(submit)),
      after: [
        `const claims = page.getByText(${literal(text)}).filter({ visible: true });`,
        `const admission = /${ADMITS_ERROR.source}|${RESERVATION.source}/i;`,
        `const hint = ${WARNING_HINT};`,
        'const errors = page.getByText(admission).or(page.getByTitle(hint)).or(page.getByLabel(hint)).filter({ visible: true });',
        'const before = { claims: await claims.count(), errors: await errors.count() };',
        'let alerted = false;',
        `page.on('dialog', (dialog) => {\n  alerted ||= dialog.message().includes(${literal(text)});\n  dialog.accept().catch(() => {});\n});`,
        submitCode(submit, script),
        WAS_INTERCEPTED,
        '// Long enough to take back an optimistic update, and too short for a toast to leave.',
        'await page.waitForTimeout(600);',
        'if (alerted || (await claims.count()) > before.claims) {',
        "  await expect.poll(() => errors.count(), 'the page admits the failure').toBeGreaterThan(before.errors);",
        '}',
      ],
    };
  },
};

export const inputKept: Checker<'input-kept'> = {
  check: ({ selector }, trial) =>
    replaySubmit(trial, async ({ page, plot, tried }) => {
      const lost = inputLost(tried).filter((fill) => fill.selector === selector);
      if (lost.length === 0) return plot.inputs.length > 0 ? 'holds' : 'unknown';
      for (const step of plot.afterwards) await page.act(step);
      return (await firstEmptied(page, lost)) ? 'fails' : 'holds';
    }),
  write({ selector, value }, script) {
    const { steps } = script.claim;
    const plot = plotOf(steps);
    if (!plot) return undefined;
    const field = script.locate(fillsIn(plot.inputs).find((fill) => fill.selector === selector) ?? selector);
    return {
      steps: steps.slice(0, steps.indexOf(plot.submit) + 1),
      after: [
        WAS_INTERCEPTED,
        ...plot.afterwards.map((step) => `if (await ${field}.isHidden()) ${submitCode(step, script)}`),
        `await expect(${field}).toHaveValue(${literal(value)});`,
      ],
    };
  },
};
