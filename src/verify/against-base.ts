import { groupBy } from '../base/group.js';
import type { TestCase, TestEvidence } from './reports/evidence.js';

/** How a test fails in a fresh checkout that lacks what an earlier step built, installed or started. */
const LACKING =
  /Cannot find (?:module|package)|Failed to (?:load|resolve)|ENOENT|No such file|No module named|command not found|ECONNREFUSED|EADDRINUSE/i;

const lacks = ({ message, excerpt }: TestCase) => LACKING.test(`${message}\n${excerpt}`);

/** Mostly the error's type. The rest of a message holds values that differ between runs. */
const kindOf = ({ message }: TestCase) => /^\p{L}+/u.exec(message)?.[0];

/** Classes the failures of `head` by what became of the same tests on the base. */
export function againstBase(
  head: TestEvidence | undefined,
  base: TestEvidence | undefined,
  mayBaseHaveStopped: boolean,
): (test: TestCase) => 'new' | 'existing' | 'unknown' {
  if (!head || !base) return () => 'unknown';
  const old = new Map(base.failures.map((test) => [test.id, test]));
  const whateverSuite = ({ name, message }: TestCase) => `${name}\n${message}`;
  const moved = groupBy(
    base.failures.filter((test) => !head.states.of(test)),
    whateverSuite,
  );
  const isBroken = base.failures.some(lacks);
  return (test) => {
    const onBase = base.states.of(test);
    const before = onBase ? old.get(test.id) : moved.get(whateverSuite(test))?.[0];
    // A test that the base never reached, or whose file did not load there, is not new for that.
    const isUnreached = (!onBase && isBroken) || (onBase !== 'pass' && mayBaseHaveStopped);
    if (!before) return isUnreached ? 'unknown' : 'new';
    const isAlike = kindOf(before) === kindOf(test) && (lacks(test) || !lacks(before));
    return isAlike && test.times <= before.times ? 'existing' : 'unknown';
  };
}

/** How many fewer tests there are than on the base. */
export function shortfallOf(head: TestEvidence, base: TestEvidence): number {
  const total = ({ tests }: TestEvidence) => tests.pass + tests.fail + tests.error + tests.skip;
  return Math.max(0, total(base) - total(head));
}
