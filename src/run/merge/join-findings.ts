import { groupBy } from '../../base/group.js';
import { isBrokenPromise, SEVERITIES } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { Entry } from '../../rounds/ledger.js';

const PROOFS: readonly Finding['proof'][] = ['reproduced', 'flaky', 'unproven'];
/** A defect that the base has on any page is old, although it may be new to some. */
const CHANGES: readonly Finding['change'][] = ['existing', 'new', 'unknown'];

/** One finding for each id, in the words of its best account, with the routes of all. */
export function joinFindings(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ id }) => id).values()].flatMap((accounts) => {
    const [best] = accounts.toSorted(byTelling);
    if (!best) return [];
    const routes = [...new Set([...best.routes.slice(0, 1), ...accounts.flatMap((one) => one.routes).sort()])];
    const change = CHANGES.find((wanted) => accounts.some((one) => one.change === wanted)) ?? best.change;
    const location = best.location ?? accounts.find((one) => one.location && !one.suggestion)?.location;
    return { ...best, routes, change, location };
  });
}

/** For a partial merge: the page on which the base has a defect may be one that nobody examined this time. */
export function stillExisting(findings: readonly Finding[], entries: readonly Entry[]): Finding[] {
  const existing = new Set(entries.flatMap(({ id, change }) => (change === 'existing' ? id : [])));
  return findings.map((finding) =>
    ['scout', 'playtest'].includes(finding.source) && existing.has(finding.id) && !isBrokenPromise(finding)
      ? { ...finding, change: 'existing' }
      : finding,
  );
}

/** As in one run, a persona that meets what the scout has reported adds no finding of its own. */
export function byTelling(a: Finding, b: Finding): number {
  return (
    Number(a.carried ?? false) - Number(b.carried ?? false) ||
    Number(a.source === 'playtest') - Number(b.source === 'playtest') ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    PROOFS.indexOf(a.proof) - PROOFS.indexOf(b.proof) ||
    a.steps.length - b.steps.length
  );
}
