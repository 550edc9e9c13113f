import type { TestCounts } from '../../findings/verification.js';
import type { TestStates } from './states.js';

export type TestState = 'pass' | 'fail' | 'error' | 'skip';

export interface TestCase {
  /** `suite › name`, without what differs between runs, machines and worktrees. Tests of one name share it. */
  id: string;
  name: string;
  /** Empty for a test outside any suite. */
  suite: string;
  state: TestState;
  /** How many tests of this id failed. */
  times: number;
  /** One line. Like `excerpt`, it is the runner's text without colour codes. */
  message: string;
  excerpt: string;
  /** As the runner wrote it, less the checkout's own path. */
  file?: string | undefined;
  line?: number | undefined;
}

export interface TestEvidence {
  tests: TestCounts;
  /** Failures and errors, one for each id. Of nested TAP tests, the innermost. */
  failures: TestCase[];
  /** Passed on the runner's own retry. */
  flaky: TestCase[];
  states: TestStates;
  /** The last failure is followed by a skip, or by no test at all. */
  endsAtFailure: boolean;
  /** Why the evidence is incomplete, as sentences that name the file. */
  problems: string[];
}

/** Takes one report's text in pieces of any size. */
export interface ReportReader {
  write(text: string): void;
  end(): void;
}

/** Thrown by a reader that cannot go on, or whose report is not whole. The message completes "The file …". */
export class Unreadable extends Error {}

/** Real reports nest a few levels. */
export const DEEPEST_NESTING = 100;
