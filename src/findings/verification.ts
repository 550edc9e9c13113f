import { z } from 'zod';

export const LANE_STATES = ['pass', 'fail', 'flaky', 'known', 'skipped', 'interrupted'] as const;
export type LaneState = (typeof LANE_STATES)[number];

const amount = z.int().nonnegative();

/** `complete`: there is a report, and each one was read to its proper end. A report with no tests is complete. */
const testCountsSchema = z.object({ pass: amount, fail: amount, error: amount, skip: amount, complete: z.boolean() });
export type TestCounts = z.infer<typeof testCountsSchema>;

export const NO_TESTS: TestCounts = { pass: 0, fail: 0, error: 0, skip: 0, complete: false };

const laneRecordSchema = z.object({
  name: z.string(),
  state: z.enum(LANE_STATES),
  /** Of the attempt that decided the state. */
  tests: testCountsSchema,
  attempts: amount.default(0),
  seconds: z.number().default(0),
  /** Ids of the tests that both failed and passed. */
  flaky: z.array(z.string()).default([]),
  /** Tracked files that it changed. */
  changed: z.array(z.string()).default([]),
  /** Sentences that explain the state, or qualify it. */
  remarks: z.array(z.string()).default([]),
  /** In the output folder: one for each attempt, and one for the base. */
  logs: z.array(z.string()).default([]),
});
export type LaneRecord = z.infer<typeof laneRecordSchema>;

export const verificationSchema = z.object({ lanes: z.array(laneRecordSchema) });
export type Verification = z.infer<typeof verificationSchema>;

/** These fail the gate, whatever `fail-on` says. */
export function failedLanes(verification: Verification | undefined): string[] {
  return verification?.lanes.flatMap(({ name, state }) => (state === 'fail' ? name : [])) ?? [];
}

/** A finding's rule is its kind and its lane, as in `test-failed/unit`. */
export function laneRule(kind: 'test-failed' | 'lane-failed', lane: string): string {
  return `${kind}/${lane}`;
}

export function laneOf({ rule }: { rule: string }): string {
  return rule.slice(rule.indexOf('/') + 1);
}

/** "3 passed, 1 failed", or "no tests ran". Empty where nothing reported any tests. */
export function describeTests({ pass, fail, error, skip, complete }: TestCounts): string {
  const parts = [
    [pass, 'passed'],
    [fail, 'failed'],
    [error, error === 1 ? 'error' : 'errors'],
    [skip, 'skipped'],
  ] as const;
  const counts = parts.filter(([some]) => some > 0).map(([some, word]) => `${some.toLocaleString('en-US')} ${word}`);
  if (counts.length === 0) return complete ? 'no tests ran' : '';
  return `${counts.join(', ')}${complete ? '' : ' (incomplete)'}`;
}
