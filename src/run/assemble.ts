import { combineCoverage, combineFindings, combineOutcomes, overallOutcome } from '../findings/combine.js';
import { NO_USAGE, REPORT_VERSION } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { tuneFindings } from '../findings/tuning.js';
import type { Settings } from '../settings/settings.js';

export interface ReportParts {
  run: Report['run'];
  results: readonly SourceResult[];
  notes: readonly string[];
  settings: Settings;
  /** Which step of the job this is, and what the steps before it reported. */
  step: number;
  earlier: Report | undefined;
}

export function assembleReport({ run, results, notes, settings, step, earlier }: ReportParts): Report {
  const scope = step > 1 ? `step ${step}` : undefined;
  const tuned = tuneFindings(
    results.flatMap((result) => result.findings),
    settings,
  );
  const coverage = results.map((result) => ({
    ...result.coverage,
    examined: result.coverage.examined.map((entry) => ({ ...entry, scope })),
  }));
  const sources = combineOutcomes([...(earlier?.sources ?? []), ...results]);
  return {
    version: REPORT_VERSION,
    ...overallOutcome(sources),
    run,
    sources,
    findings: combineFindings([
      ...(earlier?.findings ?? []),
      ...tuned.findings.map((finding) => ({ ...finding, scope })),
    ]),
    ignored: [...new Set([...(earlier?.ignored ?? []), ...tuned.ignored])],
    coverage: combineCoverage(earlier ? [earlier.coverage, ...coverage] : coverage),
    notes: [...new Set([...(earlier?.notes ?? []), ...notes])],
    usage: NO_USAGE,
  };
}
