import type { Report } from '../../findings/report.js';
import type { SourceResult } from '../../findings/source-result.js';
import type { Member, Roll } from './roll-call.js';

/**
 * What the baseline record is made from, if every shard has scouted. A record without a shard's findings would make
 * them news, where another shard has examined the pages that they spread to.
 */
export function baselineOf(
  { members, isFull }: Roll,
  merged: Report,
): Pick<SourceResult, 'findings' | 'coverage'> | undefined {
  if (!isFull || !members.every(hasScouted)) return undefined;
  const findings = merged.findings.filter(({ source }) => source === 'scout' || source === 'playtest');
  const examined = merged.coverage.examined.filter(({ source }) => source === 'scout');
  return { findings, coverage: { ...merged.coverage, examined } };
}

function hasScouted({ report }: Member): boolean {
  return report.sources.some(({ source, status }) => source === 'scout' && status !== 'failed');
}
