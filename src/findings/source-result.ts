import type { Coverage } from './coverage.js';
import type { Finding } from './finding.js';
import type { Lanes } from './lanes.js';
import type { Playtest } from './playtest.js';
import type { SourceOutcome } from './report.js';
import type { Review } from './review.js';
import type { Verification } from './verification.js';

/** What every source returns. */
export interface SourceResult extends SourceOutcome {
  findings: Finding[];
  coverage: Coverage;
  /** Every mark that the next round should know, the earlier ones that still hold included. */
  marks?: string[];
  review?: Review;
  lanes?: Lanes;
  playtest?: Playtest;
  verify?: Verification;
}
