import { count, duration, listSome } from '../base/text.js';
import { describeTests, LANE_STATES } from '../findings/verification.js';
import type { LaneRecord, LaneState, Verification } from '../findings/verification.js';

const STATE_WORDS: Record<LaneState, string> = {
  pass: 'passed',
  fail: 'failed',
  flaky: 'is flaky',
  known: 'has only known failures',
  skipped: 'was skipped',
  interrupted: 'did not finish',
};
const TALLY_WORDS: Record<LaneState, string> = {
  ...STATE_WORDS,
  flaky: 'flaky',
  known: 'with known failures',
  skipped: 'skipped',
};

/** "`unit` failed: 30 passed, 1 failed (12 s)." */
export function laneLine({ name, state, tests, seconds, attempts }: LaneRecord): string {
  const counts = describeTests(tests);
  const facts = [seconds >= 0.5 && duration(seconds), attempts > 1 && count(attempts, 'attempt')].filter(Boolean);
  return `\`${name}\` ${STATE_WORDS[state]}${counts && `: ${counts}`}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}.`;
}

export function laneInWords(lane: LaneRecord): string {
  return [laneLine(lane), ...lane.remarks].join(' ');
}

/** "Lanes: 2 passed, 1 flaky", and what a reader would not open a fold for. */
export function lanesLabel({ lanes }: Verification): string {
  const tally = (words: string, isSo: (lane: LaneRecord) => boolean) => {
    const amount = lanes.filter(isSo).length;
    return amount > 0 ? `${amount} ${words}` : [];
  };
  const states = LANE_STATES.flatMap((wanted) => tally(TALLY_WORDS[wanted], ({ state }) => state === wanted));
  const oddities = [
    tally('changed tracked files', ({ changed }) => changed.length > 0),
    tally('ran no tests', ({ tests }) => tests.complete && tests.pass + tests.fail + tests.error === 0),
  ].flat();
  return `Lanes: ${[states.join(', '), ...oddities].join('; ')}`;
}

/** Whether a lane passed, and there is nothing more to say. */
export function isQuiet({ state, remarks, tests }: LaneRecord): boolean {
  return state === 'pass' && remarks.length === 0 && !(tests.complete && tests.pass === 0);
}

/** "lane `unit` failed" */
export function failedInWords(names: readonly string[]): string {
  return `${names.length === 1 ? 'lane' : 'lanes'} ${listSome(names.map((name) => `\`${name}\``))} failed`;
}
