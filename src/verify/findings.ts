import { truncate } from '../base/text.js';
import { findingId } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import { laneOf, laneRule } from '../findings/verification.js';
import type { Entry } from '../rounds/ledger.js';
import { hasPassed, isConclusive } from './attempt.js';
import { lineAbout } from './lane-log.js';
import type { Failure, LaneRun, Standing } from './lane-run.js';
import type { TestCase, TestState } from './reports/evidence.js';

/** One cause can fail thousands of tests. */
export const MOST_FINDINGS = 100;
const EXCERPT_LINES = 30;
const NEW_FIRST: readonly Standing[] = ['new', 'unknown', 'flaky', 'existing', 'listed'];

const STANDINGS: Record<Standing, Pick<Finding, 'severity' | 'proof' | 'change'> & { remark: string }> = {
  new: { severity: 'high', proof: 'reproduced', change: 'new', remark: 'It does not fail on the base.' },
  unknown: { severity: 'high', proof: 'reproduced', change: 'unknown', remark: '' },
  flaky: { severity: 'low', proof: 'flaky', change: 'unknown', remark: 'It passed when it ran again.' },
  existing: { severity: 'medium', proof: 'reproduced', change: 'existing', remark: 'It fails on the base too.' },
  listed: { severity: 'medium', proof: 'reproduced', change: 'existing', remark: 'It is listed as known.' },
};

export function testFindingId(lane: string, testId: string): string {
  return findingId('verify', laneRule('test-failed', lane), testId);
}

export function laneFindingId(lane: string): string {
  return findingId('verify', laneRule('lane-failed', lane));
}

/** A lane's failing tests, new ones first. The lane itself is a finding only where no test explains its failure. */
export function findingsOf(run: LaneRun, locate: (test: TestCase) => Location | undefined): Finding[] {
  const failures = run.failures
    .sort((a, b) => NEW_FIRST.indexOf(a.standing) - NEW_FIRST.indexOf(b.standing))
    .slice(0, MOST_FINDINGS);
  const isExplained = failures.some(({ standing }) => standing === 'new' || standing === 'unknown');
  const logs = new Map(run.attempts.map((attempt) => [attempt, attempt.log?.lines ?? []]));
  const ofTest = ({ test, standing, attempt }: Failure): Finding => {
    const { remark, ...classes } = STANDINGS[standing];
    const line = lineAbout(logs.get(attempt) ?? [], test.name);
    const said = test.message && `: \`${test.message.replaceAll('`', "'")}\``;
    const verb = standing === 'flaky' ? 'is flaky' : test.state === 'error' ? 'ends in an error' : 'fails';
    return {
      ...classes,
      id: testFindingId(run.name, test.id),
      source: 'verify',
      rule: laneRule('test-failed', run.name),
      title: `Test \`${truncate(test.name, 120).replaceAll('`', "'")}\` ${verb}`,
      message: `In lane \`${run.name}\`${test.suite && `, \`${truncate(test.suite, 160)}\``}${said}. ${remark}`.trim(),
      evidence: test.excerpt || undefined,
      location: locate(test),
      log: attempt.log && line ? { path: attempt.log.path, line } : undefined,
      routes: [],
      steps: [],
    };
  };
  return [...(run.state === 'fail' && !isExplained ? ofLane(run) : []), ...failures.map(ofTest)];
}

function ofLane({ name, deciding, attempts }: LaneRun): Finding[] {
  if (!deciding) return [];
  const { ending, description, log, evidence } = deciding;
  const how = ending === 'succeeded' ? 'Its reports hold failed tests' : `It ${description}`;
  const cure = ending === 'timed-out' ? ['If it needs longer, raise its `timeout-minutes`.'] : [];
  const again = attempts.length > 1 ? `, and none of its ${attempts.length} attempts passed` : '';
  return [
    {
      id: laneFindingId(name),
      source: 'verify',
      rule: laneRule('lane-failed', name),
      severity: 'high',
      proof: 'reproduced',
      change: 'unknown',
      title: `Lane \`${name}\` ${ending === 'timed-out' ? 'runs out of time' : 'fails'}`,
      message: [`${how}${again}.`, ...cure, ...(evidence?.problems.slice(0, 2) ?? [])].join(' '),
      evidence: log?.tail(EXCERPT_LINES).slice(-2000) || undefined,
      log: log && { path: log.path, line: log.lines.length },
      routes: [],
      steps: [],
    },
  ];
}

/** Ids of the lane's earlier findings that this run shows to be gone. A test that did not run shows nothing by that. */
export function goneFrom(run: LaneRun, entries: readonly Entry[], findings: readonly Finding[]): string[] {
  const { deciding, name } = run;
  const seen = new Set(findings.map(({ id }) => id));
  const earlier = entries
    .filter((entry) => entry.source === 'verify' && laneOf(entry) === name && entry.state !== 'fixed')
    .flatMap(({ id }) => (seen.has(id) ? [] : id));
  if (!deciding || earlier.length === 0) return [];
  const idsOf = (state: TestState) =>
    deciding.evidence?.states.thatEnded(state).map(({ id }) => testFindingId(name, id)) ?? [];
  const isWhole = isConclusive(deciding);
  // Only a whole lane that passes shows that a test was removed.
  if (hasPassed(deciding) && (isWhole || !deciding.evidence)) {
    const standing = new Set([...run.failures.map(({ test }) => testFindingId(name, test.id)), ...idsOf('skip')]);
    return earlier.filter((id) => !standing.has(id));
  }
  const passed = new Set([...idsOf('pass'), ...(isWhole || hasPassed(deciding) ? [laneFindingId(name)] : [])]);
  return earlier.filter((id) => passed.has(id));
}
