import type { PullDiff } from '../diff/placement.js';
import {
  combineCoverage,
  combineFindings,
  combineOutcomes,
  combineUsage,
  overallOutcome,
} from '../findings/combine.js';
import type { Finding } from '../findings/finding.js';
import { REPORT_VERSION } from '../findings/report.js';
import type { Report, Usage } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { tuneFindings } from '../findings/tuning.js';
import type { Settings } from '../settings/settings.js';

export interface ReportParts {
  run: Report['run'];
  shard?: Report['shard'];
  results: readonly SourceResult[];
  usage: Usage;
  notes: readonly string[];
  settings: Settings;
  diff: PullDiff | undefined;
  /** Which step of the job this is, and what the steps before it reported. */
  step: number;
  earlier: Report | undefined;
}

/** Two steps of a job may scout different apps, but they share one diff. */
export function scopeIn(step: number): (of: Pick<Finding, 'source'>) => string | undefined {
  return ({ source }) => (step > 1 && (source === 'scout' || source === 'playtest') ? `step ${step}` : undefined);
}

export function assembleReport(parts: ReportParts): Report {
  const { run, shard, results, usage, notes, settings, diff, step, earlier } = parts;
  const scopeOf = scopeIn(step);
  const tuned = tuneFindings(
    results.flatMap((result) => result.findings),
    settings,
  );
  const findings = tuned.findings.map((finding) => ({ ...withHeadLine(finding, diff), scope: scopeOf(finding) }));
  const coverage = results.map((result) => ({
    ...result.coverage,
    examined: result.coverage.examined.map((entry) => ({ ...entry, scope: scopeOf(entry) })),
  }));
  const sources = combineOutcomes([...(earlier?.sources ?? []), ...results]);
  const marks = {
    ...earlier?.marks,
    ...Object.fromEntries(results.flatMap(({ source, marks }) => (marks ? [[source, marks] as const] : []))),
  };
  const verified = [earlier, ...results].flatMap((part) => part?.verify?.lanes ?? []);
  const lanes = new Map(verified.map((lane) => [lane.name, lane]));
  return {
    version: REPORT_VERSION,
    ...overallOutcome(sources),
    // The usage includes the earlier steps', and the ledger counts each id once.
    run: { ...run, id: earlier?.run.id ?? run.id },
    shard,
    sources,
    findings: combineFindings([...(earlier?.findings ?? []), ...findings]),
    ignored: [...new Set([...(earlier?.ignored ?? []), ...tuned.ignored])],
    coverage: combineCoverage(earlier ? [earlier.coverage, ...coverage] : coverage),
    review: results.find(({ review }) => review)?.review ?? earlier?.review,
    lanes: results.find(({ lanes }) => lanes)?.lanes ?? earlier?.lanes,
    playtest: results.find(({ playtest }) => playtest)?.playtest ?? earlier?.playtest,
    verify: lanes.size > 0 ? { lanes: [...lanes.values()] } : undefined,
    marks: run.pull !== undefined && Object.keys(marks).length > 0 ? marks : undefined,
    notes: [...new Set([...(earlier?.notes ?? []), ...notes])],
    usage: earlier ? combineUsage(earlier.usage, usage) : usage,
  };
}

/** Lets the report be published from a job that has no checkout to renumber its lines by. */
function withHeadLine(finding: Finding, diff: PullDiff | undefined): Finding {
  const { location } = finding;
  const headLine = location && diff?.anchors.get(location.path)?.get(location.line);
  return location && headLine ? { ...finding, location: { ...location, headLine } } : finding;
}
