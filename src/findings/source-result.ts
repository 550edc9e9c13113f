import type { Coverage } from './coverage.js';
import type { Finding } from './finding.js';
import type { SourceOutcome } from './report.js';

/** What every source returns. */
export interface SourceResult extends SourceOutcome {
  findings: Finding[];
  coverage: Coverage;
}
