import type { App } from '../app/app.js';
import { isTestPath } from '../base/test-paths.js';
import { count, listSome } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import { laneOf } from '../findings/verification.js';
import type { Scratch } from '../scratch/scratch.js';
import type { VerifyLane } from '../settings/verify-lanes.js';
import type { SourceContext } from '../source/context.js';
import { laneFindingId, testFindingId } from '../verify/findings.js';
import type { Failure, LaneRun } from '../verify/lane-run.js';
import type { TestCase, TestEvidence } from '../verify/reports/evidence.js';
import { runLanes } from '../verify/run-lanes.js';
import { prepareLanes } from '../verify/verify.js';
import type { Verdict } from './verdict.js';

const MOST_SHOWN = 5;
const OUTPUT_LINES = 40;

export type LaneRuns = ReadonlyMap<string, LaneRun>;

/** Runs lanes in the fix's checkout, after `setup` and the `first` ones. */
export async function runLanesIn(
  scratch: Scratch,
  app: App,
  lanes: readonly VerifyLane[],
  context: SourceContext,
  occasion: string,
): Promise<LaneRuns> {
  const needed = context.settings.verify.filter((lane) => lane.first || lanes.includes(lane));
  await app.build(context.signal);
  const runs = prepareLanes(needed, scratch.folder, true);
  await runLanes(runs, scratch, context, { occasion });
  return new Map([...runs.values()].map((run) => [run.name, run]));
}

/** Whether a failing test now passes, or a failing lane. A test that no longer runs has not passed. */
export function laneProof(finding: Finding, runs: LaneRuns): Verdict {
  const name = laneOf(finding);
  const run = runs.get(name);
  if (!run?.deciding) {
    const blocker = [...runs.values()].find(({ state }) => state === 'fail');
    return { state: 'unclear', account: `Lane \`${name}\` did not run.`, output: blocker && outputOf(blocker) };
  }
  if (finding.id === laneFindingId(name)) {
    if (run.state === 'pass' || run.state === 'known') return { state: 'passes', account: `Lane \`${name}\` passes.` };
    return { state: 'fails', account: `Lane \`${name}\` fails.`, output: outputOf(run), failures: run.failures.length };
  }
  const failure = run.failures.find(({ test }) => testFindingId(name, test.id) === finding.id);
  if (failure) return { state: 'fails', account: 'The test fails.', output: shown([failure]) };
  const hasPassed = run.deciding.evidence?.states
    .thatEnded('pass')
    .some(({ id }) => testFindingId(name, id) === finding.id);
  if (hasPassed) return { state: 'passes', account: `The test passes in lane \`${name}\`.` };
  return { state: 'unclear', account: `The test did not run in lane \`${name}\`.`, output: outputOf(run) };
}

/** Whether the lanes are no worse than they were before the fix. What failed then is not the fix's to mend. */
export function noWorse(before: LaneRuns, after: LaneRuns): Verdict {
  const troubles = [...after.values()].flatMap((run) => troubleIn(run, before.get(run.name)) ?? []);
  if (troubles.length > 0) {
    return {
      state: 'fails',
      account: troubles.map(({ account }) => account).join(' '),
      output: troubles.map(({ output }) => output ?? '').join('\n\n'),
      failures: troubles.reduce((sum, { failures = 1 }) => sum + failures, 0),
    };
  }
  const unsound = [...after.values()].filter(({ state, mayHideFailures }) => state === 'fail' || mayHideFailures);
  const names = listSome(unsound.map(({ name }) => `\`${name}\``));
  const account =
    unsound.length > 0
      ? `No lane is worse, but ${names} ${unsound.length === 1 ? 'fails' : 'fail'} in the copy with and without the fix, so what fails there is unchecked.`
      : `${after.size === 1 ? 'The lane passes' : 'Every lane passes'}.`;
  return { state: 'passes', account };
}

function troubleIn(run: LaneRun, before: LaneRun | undefined): Omit<Verdict, 'state'> | undefined {
  const lane = `\`${run.name}\``;
  const failedBefore = new Set(before?.failures.map(({ test }) => test.id));
  const fresh = run.failures.filter(({ test, standing }) => standing === 'unknown' && !failedBefore.has(test.id));
  if (fresh.length > 0) {
    const account = `In lane ${lane}, ${count(fresh.length, 'test fails', 'tests fail')} that did not before.`;
    return { account, output: shown(fresh), failures: fresh.length };
  }
  if (!run.deciding) return { account: `Lane ${lane} did not run to its end.` };
  if (run.state === 'fail' && before?.state !== 'fail')
    return { account: `Lane ${lane} fails.`, output: outputOf(run) };
  const [then, now] = [before?.deciding?.evidence, run.deciding?.evidence];
  const lost = then ? lostTests(then, now) : [];
  if (lost.length > 0) {
    const account = `In lane ${lane}, ${count(lost.length, 'test')} no longer ran.`;
    return {
      account,
      output: listSome(
        lost.map(({ id }) => id),
        MOST_SHOWN,
      ),
      failures: lost.length,
    };
  }
  const changed = [...run.changed.keys()].filter((path) => !before?.changed.has(path));
  return changed.length > 0 ? { account: `Lane ${lane} now changes tracked files: ${listSome(changed)}.` } : undefined;
}

/** Tests that ran before the fix, and are skipped or missing with it. */
function lostTests(then: TestEvidence, now: TestEvidence | undefined): Pick<TestCase, 'id'>[] {
  const amountRun = ({ tests }: TestEvidence) => tests.pass + tests.fail + tests.error;
  // Some names hold a time or a random value, so a missing pass is a loss only if the count has dropped.
  const hasShrunk = !now || amountRun(now) < amountRun(then);
  const passes = then.states
    .thatEnded('pass')
    .filter((test) => (now?.states.of(test) ?? (hasShrunk && 'skip')) === 'skip');
  const passing = now?.states.thatEnded('pass') ?? [];
  // A file that did not load, or a suite whose set-up failed, is reported as a test until it is mended.
  const isContainer = ({ name, state }: TestCase) =>
    state === 'error' || isTestPath(name) || passing.some(({ id }) => id.includes(`${name} `));
  const failures = then.failures.filter((test) => (now?.states.of(test) ?? (!isContainer(test) && 'skip')) === 'skip');
  return [...failures, ...passes];
}

function outputOf({ failures, deciding }: LaneRun): string {
  return failures.length > 0 ? shown(failures) : `It ${deciding?.description}.\n${deciding?.log?.tail(OUTPUT_LINES)}`;
}

function shown(failures: readonly Failure[]): string {
  return failures
    .slice(0, MOST_SHOWN)
    .map(({ test }) => `${test.id}\n${test.excerpt.slice(0, 1500)}`)
    .join('\n\n');
}
