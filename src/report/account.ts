import type { Severity } from '../findings/finding.js';
import { blockingFindings } from '../findings/gate.js';
import type { Report } from '../findings/report.js';
import { failedLanes } from '../findings/verification.js';
import type { Account, Ledger } from '../rounds/ledger.js';
import type { Round } from '../rounds/round.js';
import { digestReview } from './review-parts.js';
import { closingFolds, whatWasChecked, shortfall } from './summary-parts.js';

const FOLD_ROOM = 1500;

type Circumstances = Pick<Account, 'artifactUrl' | 'diffRead' | 'rebuilt'> & { failOn: Severity | 'none' };

/** The round's ledger, with all that the summary says about the run itself. */
export function withAccount({ ledger, outside }: Round, report: Report, { failOn, ...rest }: Circumstances): Ledger {
  const account = {
    ...rest,
    status: report.status,
    checked: whatWasChecked(report),
    shortfall: shortfall(report),
    folds: closingFolds(report, FOLD_ROOM),
    commit: report.run.commit,
    sources: report.sources.map(({ source }) => source),
    failedLanes: failedLanes(report.verify),
    outside: outside.length,
    outsideBlocking: blockingFindings(outside, failOn).length,
  };
  return { ...ledger, account, review: report.review ? digestReview(report.review, ledger.head) : ledger.review };
}
