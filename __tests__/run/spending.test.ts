import { expect, test } from 'vitest';
import { assembleReport } from '../../src/run/assemble.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aReport } from '../support/findings.js';

test("a later step's unpriced model does not hide what the first step cost", () => {
  const { run, usage } = aReport();
  const earlier = aReport({ usage: { ...usage, costUsd: 1.5 } });
  const step = { run, results: [], notes: [], settings: DEFAULT_SETTINGS, step: 2, usage: { ...usage, costUsd: null } };
  expect(assembleReport({ ...step, earlier }).usage).toMatchObject({ costUsd: null, leastCostUsd: 1.5 });
});
