import type { Checker } from '../../proof/checker.js';
import { literal } from '../../proof/code.js';
import { fillsIn } from '../attempt.js';
import { firstEmptied } from '../probe-write.js';
import { isSentTwice } from '../rules/double-submit.js';
import { successClaimed } from '../rules/false-success.js';
import { inputLost } from '../rules/lost-input.js';
import { ADMITS_ERROR } from '../../rules/error-shown-as-empty.js';
import { submitCode, WAS_INTERCEPTED } from './code.js';
import { plotOf, replaySubmit } from './replay.js';

export const writesOnce: Checker<'writes-once'> = {
  check: (_, trial) => replaySubmit(trial, ({ caught }) => (isSentTwice(caught) ? 'fails' : 'holds')),
  write: () => ({
    after: [
      WAS_INTERCEPTED,
      '// Requests that share an idempotency key count as one.',
      'const sent = intercepted.map((request, index) => {',
      '  const header = Object.entries(request.headers()).find(([name]) => /idempoten|dedup|request-id$/.test(name));',
      "  const body = request.postData() ?? '';",
      '  return header?.[1] ?? (/idempoten|dedup|nonce|request_?id/i.test(body) ? body : index);',
      '});',
      "expect(new Set(sent).size, 'writes sent').toBe(1);",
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
        `const errors = page.getByText(/${ADMITS_ERROR.source}|\\bnot\\b/i).filter({ visible: true });`,
        'const before = { claims: await claims.count(), errors: await errors.count() };',
        'let alerted = false;',
        `page.on('dialog', (dialog) => void (alerted ||= dialog.message().includes(${literal(text)})));`,
        "page.on('dialog', (dialog) => void dialog.accept().catch(() => {}));",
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
