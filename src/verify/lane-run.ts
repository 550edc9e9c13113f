import { count, listSome } from '../base/text.js';
import { NO_TESTS } from '../findings/verification.js';
import type { LaneRecord, LaneState } from '../findings/verification.js';
import { againstBase, shortfallOf } from './against-base.js';
import { hasPassed, isConclusive } from './attempt.js';
import type { LaneAttempt } from './attempt.js';
import { hasStoppedEarly, mayHaveStoppedEarly } from './early-stop.js';
import type { IsKnown } from './known.js';
import type { TestCase } from './reports/evidence.js';

const MOST_NAMED = 100;

/** `listed`: in the lane's `known` file. `existing`: it fails on the base too. `unknown`: the base did not tell. */
export type Standing = 'new' | 'unknown' | 'flaky' | 'listed' | 'existing';

export interface Failure {
  test: TestCase;
  standing: Standing;
  /** The last one in which it failed. */
  attempt: LaneAttempt;
}

/** All that is known of one lane, and what follows from it. */
export class LaneRun {
  readonly attempts: LaneAttempt[] = [];
  readonly remarks: string[] = [];
  /** Tracked files that changed while it ran, with the other lanes that may have changed them. */
  readonly changed = new Map<string, string[]>();
  base: LaneAttempt | undefined;
  /** Whether any of the base's test files is changed or gone. */
  hasEditedTests = false;
  /** Its reports are an earlier step's, so there is no exit code to go by. */
  hasOnlyReports = false;
  #isSkipped = false;

  constructor(
    readonly name: string,
    readonly isKnown: IsKnown = () => false,
  ) {}

  skip(why: string): void {
    this.#isSkipped = true;
    this.remarks.push(why);
  }

  /** The attempt that decides its state: one that passed or is excused, or else the last that ran to an end. */
  get deciding(): LaneAttempt | undefined {
    const ended = this.attempts.filter(({ ending }) => ending !== 'cancelled');
    return ended.find(hasPassed) ?? ended.findLast((attempt) => this.#isExcused(attempt)) ?? ended.at(-1);
  }

  get state(): LaneState {
    const { deciding } = this;
    if (!deciding) return this.#isSkipped ? 'skipped' : 'interrupted';
    if (!hasPassed(deciding)) return this.#isExcused(deciding) ? 'known' : 'fail';
    if (this.hasOnlyReports && !isConclusive(deciding)) return 'interrupted';
    return deciding === this.attempts[0] ? 'pass' : 'flaky';
  }

  /** Whether tests after its last failure may never have run, so that an old failure could hide a new one. */
  get mayHideFailures(): boolean {
    const { deciding } = this;
    return deciding !== undefined && this.state === 'known' && mayHaveStoppedEarly(deciding);
  }

  /** Each test that failed in any attempt. */
  get failures(): Failure[] {
    const failed = new Map<string, Omit<Failure, 'standing'>>();
    for (const attempt of this.attempts.filter(({ ending }) => ending !== 'cancelled')) {
      for (const test of attempt.evidence?.failures ?? []) failed.set(test.id, { test, attempt });
    }
    const { deciding } = this;
    const hasRecovered = deciding !== undefined && hasPassed(deciding);
    const excuseOf = this.#excuses(deciding);
    const standingOf = (test: TestCase): Standing => {
      if (this.isKnown(test)) return 'listed';
      const passedOnce = this.attempts.some(({ evidence }) => evidence?.states.of(test) === 'pass');
      return hasRecovered || passedOnce ? 'flaky' : excuseOf(test);
    };
    const retried = deciding?.evidence?.flaky.filter(({ id }) => !failed.has(id)) ?? [];
    return [
      ...[...failed.values()].map((failure) => ({ ...failure, standing: standingOf(failure.test) })),
      ...(deciding ? retried.map((test) => ({ test, attempt: deciding, standing: 'flaky' as const })) : []),
    ];
  }

  get record(): LaneRecord {
    const { name, state, attempts, base, failures } = this;
    const told = this.deciding ?? attempts.at(-1);
    const flaky = failures.flatMap(({ test, standing }) => (standing === 'flaky' ? test.id : []));
    const milliseconds = attempts.reduce((sum, { began, ended }) => sum + ended - began, 0);
    return {
      name,
      state,
      tests: told?.evidence?.tests ?? NO_TESTS,
      attempts: attempts.length,
      seconds: Math.round(milliseconds / 100) / 10,
      flaky: flaky.slice(0, MOST_NAMED),
      changed: [...this.changed.keys()].slice(0, MOST_NAMED),
      remarks: [
        ...this.#reasons(told, failures),
        ...(flaky.length > 0 ? [`Flaky: ${quoted(flaky)}.`] : []),
        ...(told?.ending === 'cancelled' ? [] : (told?.evidence?.problems.slice(0, 5) ?? [])),
        ...this.#changes(),
        ...this.remarks,
      ],
      logs: [...attempts, base].flatMap((attempt) => attempt?.log?.path ?? []),
    };
  }

  #isExcused(attempt: LaneAttempt): boolean {
    const failures = attempt.evidence?.failures ?? [];
    const excuseOf = this.#excuses(attempt);
    const isOld = (test: TestCase) => this.isKnown(test) || excuseOf(test) === 'existing';
    const isAllOld = isConclusive(attempt) && failures.length > 0 && failures.every(isOld);
    return isAllOld && this.#missing(attempt) === 0 && !hasStoppedEarly(attempt);
  }

  #excuses(attempt: LaneAttempt | undefined) {
    const { base } = this;
    return againstBase(attempt?.evidence, this.#baseEvidence, base !== undefined && mayHaveStoppedEarly(base));
  }

  get #baseEvidence() {
    return this.base && isConclusive(this.base) ? this.base.evidence : undefined;
  }

  /** Tests that went missing although no test file changed, as when one package of a workspace dies before its first. */
  #missing({ evidence }: LaneAttempt): number {
    const base = this.#baseEvidence;
    return evidence && base && !this.hasEditedTests ? shortfallOf(evidence, base) : 0;
  }

  #reasons(told: LaneAttempt | undefined, failures: readonly Failure[]): string[] {
    if (!told) return [];
    const { state } = this;
    const amountOf = (wanted: Standing) => failures.filter(({ standing }) => standing === wanted).length;
    const [listed, existing] = [amountOf('listed'), amountOf('existing')];
    const [first] = this.attempts;
    const missing = isConclusive(told) ? this.#missing(told) : 0;
    const isExplained = isConclusive(told) && (told.evidence?.failures.length ?? 0) > 0;
    return [
      state === 'flaky' && `It ${first?.ending === 'timed-out' ? first.description : 'failed'}, and then passed alone.`,
      told.ending !== 'succeeded' && !isExplained && `It ${told.description}.`,
      told.ending === 'succeeded' &&
        state === 'fail' &&
        !this.hasOnlyReports &&
        'It exited with code 0, but tests failed.',
      state === 'fail' &&
        missing > 0 &&
        `It ran ${count(missing, 'test')} fewer than on the base, although no test file changed.`,
      state === 'fail' &&
        listed + existing > 0 &&
        hasStoppedEarly(told) &&
        'Its runner stops at a failure, so old failures could hide new ones and are not excused. Let it run to its end.',
      listed > 0 && `${count(listed, 'failure is', 'failures are')} listed as known.`,
      existing > 0 && `${count(existing, 'test fails', 'tests fail')} on the base too.`,
      state === 'fail' &&
        listed > 0 &&
        !isConclusive(told) &&
        'Only complete reports can show that nothing else failed.',
    ].filter((reason) => reason !== false);
  }

  #changes(): string[] {
    const own = [...this.changed].flatMap(([path, others]) => (others.length === 0 ? path : []));
    const shared = [...this.changed].filter(([, others]) => others.length > 0);
    const others = quoted([...new Set(shared.flatMap(([, names]) => names))]);
    return [
      own.length > 0 && `It changed tracked files: ${quoted(own)}.`,
      shared.length > 0 &&
        `Tracked files changed while it ran beside ${others}: ${quoted(shared.map(([path]) => path))}. One \`group\` would tell which lane did it.`,
    ].filter((remark) => remark !== false);
  }
}

function quoted(names: readonly string[]): string {
  return listSome(names.map((name) => `\`${name.replaceAll('`', "'")}\``));
}
