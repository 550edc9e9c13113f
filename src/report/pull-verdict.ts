import { count } from '../base/text.js';
import { SOURCES } from '../findings/finding.js';
import type { Severity, SourceName } from '../findings/finding.js';
import { blockingFindings } from '../findings/gate.js';
import type { Ledger } from '../rounds/ledger.js';
import { unsettled } from '../rounds/standing.js';
import type { Item, Standing } from '../rounds/standing.js';
import { code, text } from './markdown.js';
import { reviewVerdict } from './review-parts.js';
import { failedInWords } from './verify-words.js';

const SOURCE_LABELS: Readonly<Record<SourceName, string>> = {
  scout: 'The scout',
  playtest: 'The playtest',
  review: 'The code review',
  verify: 'Verification',
  sarif: 'The SARIF import',
};

export interface Situation {
  ledger: Ledger;
  standing: Standing;
  failOn: Severity | 'none';
  draft: boolean;
}

export function pullVerdict({ ledger, standing }: Situation): string {
  const { fresh, stillOpen, fixed, held, late, dismissed } = standing;
  const { account, head, sources } = ledger;
  const review = reviewVerdict(
    sources.review?.head === head ? sources.review.status : undefined,
    ledger.review?.head === head ? ledger.review : undefined,
  );
  const failed = account?.failedLanes?.length ? text(failedInWords(account.failedLanes)) : undefined;
  const counts = [
    fresh.length > 0 && count(fresh.length, 'new problem'),
    stillOpen.length > 0 && `${fresh.length > 0 ? stillOpen.length : count(stillOpen.length, 'problem')} still open`,
    fixed.length > 0 && `${fixed.length} fixed`,
    review.unmet,
    fresh.length + stillOpen.length === 0 && failed,
  ].filter(Boolean);
  const then = (last: string) => [...counts, last].join(', ');
  if (!account) return then('not checked yet');
  const onlyReview = account.sources.length === 1 && account.sources[0] === 'review';
  if (account.status === 'failed' && !onlyReview) return ['could not run', ...counts].join(', ');
  if (review.unreviewed) return then(review.unreviewed);
  const stoppedShort = Object.values(sources).some((last) => last.head === head && last.status !== 'complete');
  if (stoppedShort || account.status !== 'complete' || !account.diffRead) return then('check incomplete');
  if (fresh.length + stillOpen.length > 0 || review.unmet || failed) return counts.join(', ');
  // With no baseline, a finding away from the changed lines may still be this pull request's doing.
  if (held.some(({ finding }) => finding.change !== 'existing' && finding.proof !== 'flaky')) {
    return then('nothing found on the changed lines');
  }
  if (fixed.length + dismissed.length > 0) return then('no open problems');
  const leftOver = held.length + late.length + account.outside > 0 || (ledger.review?.tally['not-met'] ?? 0) > 0;
  return leftOver ? 'no new problems' : 'no problems found';
}

/** Sentences that qualify the verdict. */
export function pullRemarks({ ledger, standing, failOn, draft }: Situation): (string | false | undefined)[] {
  const { account } = ledger;
  const blockingIn = (items: Item[]) =>
    blockingFindings(
      items.map(({ finding }) => finding),
      failOn,
    ).length;
  const outside = failOn === 'none' ? 0 : (account?.outsideBlocking ?? 0);
  const blocking = blockingIn(unsettled(standing)) + outside;
  const narrower = ' With no baseline to show that they are old, findings away from the changed lines count too.';
  const waiting = draft && unsettled(standing).some(({ entry }) => entry.owed);
  return [
    !!account?.failedLanes?.length && `The check fails because ${text(failedInWords(account.failedLanes))}.`,
    blocking > 0 &&
      `The check fails on ${count(blocking, 'finding')} (\`fail-on: ${failOn}\`).${blockingIn(standing.held) + outside > 0 ? narrower : ''}`,
    waiting && 'Inline comments wait until this pull request is ready for review.',
    ...SOURCES.map((source) => absence(source, ledger)),
    account?.diffRead === false && 'The diff could not be read, so no finding could be tied to a changed line.',
    account?.diffRead &&
      account.outside > 0 &&
      `${count(account.outside, 'imported result lies', 'imported results lie')} outside the changed files.`,
    (account ? account.rebuilt : ledger.entries.length > 0) &&
      "The record of earlier rounds was missing or had been edited, so it was rebuilt from Outrider's threads and the dismiss commands.",
  ];
}

/** A source that took no part in the last run has passed nothing by that. */
function absence(source: SourceName, { sources, account, head }: Ledger): string | false {
  const last = sources[source];
  if (!last || account?.sources.includes(source)) return false;
  if (last.head === head)
    return last.status !== 'complete' && `${SOURCE_LABELS[source]} did not finish on this commit.`;
  return `${SOURCE_LABELS[source]} has not run on this commit. It last ran at ${code(last.head.slice(0, 7))}.`;
}
