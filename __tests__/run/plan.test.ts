import { expect, test } from 'vitest';
import { NothingToDo } from '../../src/run/nothing-to-do.js';
import { planSources } from '../../src/run/plan.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';

const [model, pull] = [{ provider: 'anthropic' }, { number: 1 }];
const plan = (settings, situation = {}) =>
  planSources({ ...DEFAULT_SETTINGS, ...settings }, { secretsWithheld: false, ...situation });

test('auto runs what the settings allow, and reviews only a pull request', () => {
  const everything = { serve: 'site', sarif: ['a.sarif'] };
  expect(plan(everything, { model, pull })).toMatchObject({ scout: true, review: model, sarif: true });
  expect(plan(everything, { model })).toMatchObject({ scout: true, review: undefined, sarif: false });
  expect(() => plan({}, { model })).toThrow(NothingToDo);
});

test('a missing key is a mistake, unless GitHub withheld it', () => {
  expect(() => plan({ command: ['review'] }, { pull })).toThrow('"review" needs a model');
  expect(() => plan({}, { pull })).toThrow('nothing to review with');
  expect(() => plan({ command: ['review'] }, { pull, secretsWithheld: true })).toThrow(NothingToDo);
  const both = plan({ command: ['scout', 'review'] }, { pull, secretsWithheld: true });
  expect(both).toMatchObject({ scout: true, notes: [expect.stringContaining('No model reviewed')] });
});
