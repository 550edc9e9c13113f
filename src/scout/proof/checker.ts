import type { Session } from '../../browser/session.js';
import type { Expectation, Finding, Step } from '../../findings/finding.js';
import type { ElementRef } from '../../findings/step.js';
import type { Play } from '../controls/play.js';
import type { Bounds } from '../frontier/bounds.js';
import type { Site } from '../frontier/site.js';
import type { Notes } from './notes.js';

/** `fails`: the defect shows. `holds`: it would have shown, and does not. `unknown`: anything else. */
export type Verdict = 'fails' | 'holds' | 'unknown';

export type ExpectationOf<Kind extends Expectation['kind']> = Extract<Expectation, { kind: Kind }>;

/** As much of a finding as it takes to replay it. */
export type Claim = Pick<Finding, 'id' | 'rule' | 'steps' | 'expectation' | 'role' | 'viewport' | 'conditions'>;

/** One replay, in a session that has the claim's role. It may be on any origin, such as the base branch's. */
export interface Trial {
  claim: Claim;
  site: Site;
  bounds: Bounds;
  session: Session;
  /** The `ignore` setting. */
  ignore: readonly string[];
  /** The `page-timeout` setting, in seconds. */
  pageTimeout: number;
  /** Set if a test is to be written. A check that acts by itself has its elements named here. */
  notes?: Notes | undefined;
  /**
   * Plays the claim's steps, or others, in a fresh page at the claim's viewport; an earlier page is then gone.
   * Intercepts hold until the next play or the end of the check. Let it throw: the replay then tells why.
   */
  play(steps?: readonly Step[]): Promise<Play>;
}

/** What a checker may use to write its part of a test. `code.ts` has the rest. */
export interface Script {
  claim: Claim;
  /** An expression for the element's locator: by role or label where that is known to be unique, else by CSS. */
  locate(target: ElementRef | string): string;
}

/** Statements, in which `test`, `expect`, `page` and `quiet()`, which waits for the page, are in scope. An entry may have several lines. */
export interface TestCode {
  /** Lines for the top of the file. */
  imports?: string[];
  /** Before the first step: listeners, mostly. */
  before?: string[];
  /** The steps to write, if not the claim's. */
  steps?: readonly Step[];
  /** Just before the last step with this action, or the last of all. */
  beforeLast?: { action?: Step['action']; lines: string[] };
  /** After the last step, once the page is quiet: the assertions. */
  after: string[];
  /** Functions for the end of the file. */
  helpers?: string[];
}

/**
 * How one kind of expectation is checked, by Outrider and by a generated test.
 * In a test, each intercept step adds the requests that it catches to the array `intercepted`.
 */
export interface Checker<Kind extends Expectation['kind']> {
  /** The check changes nothing in the page, so claims with the same steps can share one play. */
  onlyLooks?: boolean;
  /** It fails only on seeing the defect itself, so if it still fails with fewer steps, those are enough. */
  shortens?: boolean;
  /** It may fail on not seeing something, which says nothing behind a sign-in form or on a page that is not there. */
  failsOnAbsence?: boolean;
  /** It judges what the app answered, so a held write leaves nothing to judge. */
  needsAnswers?: boolean;
  check(expectation: ExpectationOf<Kind>, trial: Trial): Promise<Verdict>;
  /** Undefined if no honest test can be written. */
  write(expectation: ExpectationOf<Kind>, script: Script): TestCode | undefined;
}
