import { overallOutcome } from '../findings/combine.js';
import type { Report, SourceOutcome } from '../findings/report.js';
import { recollect } from '../rounds/memory.js';
import type { Memory } from '../rounds/memory.js';

const WITHHELD: SourceOutcome = {
  source: 'sarif',
  status: 'failed',
  stop: 'could-not-start',
  error: 'Imported results were not posted, as the earlier rounds could not be read in time. Run the job again.',
};

/** Ids that were made without the ledger would repeat its findings under new names, and close the old ones. */
export function withoutBlindImport(report: Report, memory: Memory): Report {
  const isImport = ({ source }: Pick<SourceOutcome, 'source'>) => source === 'sarif';
  if (!report.sources.some(isImport) || ![...recollect(memory).values()].some(isImport)) return report;
  const sources = report.sources.map((outcome) => (isImport(outcome) ? WITHHELD : outcome));
  const { sarif: _withheld, ...marks } = report.marks ?? {};
  const findings = report.findings.filter((finding) => !isImport(finding));
  // A source that failed closes nothing.
  return { ...report, ...overallOutcome(sources), sources, findings, marks };
}
