import { describe, expect, test } from 'vitest';
import { breachesOf } from '../../bench/faults/invariants.mjs';
import { planOf } from '../../bench/faults/plan.mjs';
import { runTrial } from '../../bench/faults/trial.mjs';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { Job } from '../../src/eval/runner/job.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { actionFolder } from '../support/bundle.js';

/** `expected` is what the seed stands for, so that a change to the plans cannot quietly swap the fault. */
async function trialOf(seed, expected, changes = {}) {
  const plan = planOf(seed);
  expect(plan).toMatchObject(expected);
  const trial = await runTrial({ ...plan, ...changes }, { startStandIn, Job, ModelStandIn, action: actionFolder() });
  expect(trial.runs[0].metFault).toBe(true);
  return { ...trial, breaches: breachesOf(trial) };
}

describe.runIf(process.platform === 'linux')('a few seeds of the fault benchmark', () => {
  test.each([
    [24, { fault: 'browser', victim: 'main', moment: 'crawl end' }],
    [35, { fault: 'kill', moment: 'POST review', reruns: true }],
    [54, { fault: 'github', answer: 'bad-gateway-after-write', moment: 'POST review' }, { reruns: false }],
    [31, { fault: 'model', answer: 'server-error' }],
    [60, { fault: 'cancel', moment: 'verify/unit end' }],
  ])('seed %i: %o', async (seed, expected, changes) => {
    expect((await trialOf(seed, expected, changes)).breaches).toEqual([]);
  });

  test('a killed run leaves no app or browser, and its journal replays with the finding', async () => {
    const { runs, breaches } = await trialOf(
      3,
      { fault: 'kill', moment: 'proof replay' },
      { moment: 'crawl sighting' },
    );
    expect(breaches).toEqual([]);
    expect(runs[0].replay.runs).toMatchObject([{ outcome: 'running', sightings: 1 }]);
  });

  test('a full disk fails the run by its name, and the findings are still told', async () => {
    const { runs, comments, breaches } = await trialOf(5, { fault: 'disk', freedAfterMs: null }, { reruns: false });
    const [{ exitCode, log }] = runs;
    expect([exitCode, breaches]).toEqual([2, []]);
    expect(log).toContain('the disk is full');
    expect(log).not.toContain('Unexpected error');
    for (const told of [log, comments[0]]) expect(told).toContain('Test `adds every item` fails');
  });
});
