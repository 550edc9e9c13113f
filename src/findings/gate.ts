import { isAtLeast, isModelRule, onlyInforms } from './finding.js';
import type { Finding, Severity } from './finding.js';

/** What the gate needs to know of an open finding, which may be carried over from an earlier round. */
export type Gated = Pick<Finding, 'id' | 'source' | 'rule' | 'severity' | 'proof' | 'change'>;

/** The open findings that fail the gate. */
export function blockingFindings<T extends Gated>(open: readonly T[], failOn: Severity | 'none'): T[] {
  if (failOn === 'none') return [];
  return open.filter(
    (finding) =>
      isAtLeast(finding.severity, failOn) &&
      finding.change !== 'existing' &&
      finding.proof !== 'flaky' &&
      !onlyInforms(finding) &&
      !isUnprovenClaim(finding),
  );
}

export function isUnprovenClaim({ source, rule, proof }: Gated): boolean {
  return proof === 'unproven' && (source === 'review' || isModelRule(rule));
}
