import { count, truncate } from '../base/text.js';
import type { Status } from '../findings/report.js';
import { UNIT_STATES } from '../findings/review.js';
import type { Criterion, Review, UnitCoverage } from '../findings/review.js';
import type { LastReview } from '../rounds/ledger.js';
import { bullets, code, fold, paragraphs, text } from './markdown.js';
import { percent, UNIT_WORDS, VERDICT_WORDS } from './review-words.js';

const MOST = { units: 15, criteria: 25, unread: 5 };
const LONGEST = { path: 200, symbol: 80, criterion: 300, reason: 240 };
const ROOM = { units: 1500, criteria: 3500, unread: 700 };

/** In the order in which they are listed. */
const VERDICTS = ['not-met', 'cannot-tell', 'met'] as const;

/** As much of a review as a summary shows, which is little enough for the ledger to keep. */
export function digestReview({ model, units, shares, criteria, criteriaUnread }: Review, head: string): LastReview {
  const inState = (state: UnitCoverage['state']) => units.filter((unit) => unit.state === state);
  const judged = (verdict: Criterion['verdict']) => criteria.filter((criterion) => criterion.verdict === verdict);
  const cut = (words: string | undefined, limit: number) => words && truncate(words, limit);
  return {
    head,
    model: truncate(model, LONGEST.symbol),
    shares,
    counts: {
      investigated: inState('investigated').length,
      surveyed: inState('surveyed').length,
      carried: inState('carried').length,
      'not-reviewed': inState('not-reviewed').length,
    },
    units: inState('not-reviewed')
      .sort((a, b) => b.risk - a.risk)
      .slice(0, MOST.units)
      .map((unit) => ({
        ...unit,
        path: truncate(unit.path, LONGEST.path),
        symbol: cut(unit.symbol, LONGEST.symbol),
        reason: cut(unit.reason, LONGEST.reason),
      })),
    tally: {
      met: judged('met').length,
      'not-met': judged('not-met').length,
      'cannot-tell': judged('cannot-tell').length,
    },
    criteria: VERDICTS.flatMap(judged)
      .slice(0, MOST.criteria)
      .map((one) => ({ ...one, text: truncate(one.text, LONGEST.criterion), reason: cut(one.reason, LONGEST.reason) })),
    criteriaUnread: criteriaUnread.slice(0, MOST.unread).map((where) => truncate(where, LONGEST.reason)),
  };
}

/** What a review adds to the verdict. Either part rules out "no problems". */
export function reviewVerdict(status: Status | undefined, review: LastReview | undefined) {
  const missed = review?.counts['not-reviewed'] ?? 0;
  const failing = review?.tally['not-met'] ?? 0;
  const nothing = status === 'failed' || (missed > 0 && review && reviewedUnits(review) === 0);
  const part = review && missed > 0 ? `${percent(review.shares['not-reviewed'])} of the diff not reviewed` : undefined;
  return {
    unreviewed: nothing ? 'code not reviewed' : part,
    unmet: failing > 0 ? `${count(failing, 'acceptance criterion', 'acceptance criteria')} not met` : undefined,
  };
}

/** "12 changes reviewed", or nothing when none was. */
export function reviewedPhrase(review: LastReview): string | undefined {
  const [reviewed, { carried }] = [reviewedUnits(review), review.counts];
  if (reviewed === 0) return undefined;
  return `${count(reviewed, 'change')} reviewed${carried > 0 ? ` (${carried} carried over)` : ''}`;
}

/** `when` is HTML for the label, if the review is not this run's. */
export function reviewCoverage({ counts, shares, units, model }: LastReview, when = ''): string | undefined {
  const states = UNIT_STATES.filter((state) => counts[state] > 0);
  if (states.length === 0) return undefined;
  const label = states.map((state) => `${percent(shares[state])} ${UNIT_WORDS[state]}`).join(', ');
  const numbers = states.map((state) => `${counts[state]} ${UNIT_WORDS[state]}`).join(', ');
  const unitLine = ({ path, line, symbol, reason }: UnitCoverage) =>
    [code(`${path}:${line}`), symbol && code(symbol), reason && text(reason)].filter(Boolean).join(' · ');
  const missed = bullets(units, unitLine, ROOM.units, counts['not-reviewed']);
  return fold(
    `Review coverage${when}, by risk: ${label}`,
    paragraphs(
      `Functions and hunks: ${numbers}. Model: ${code(model)}.`,
      counts.investigated > 0 &&
        'Each is surveyed in one reading, and investigated in a second if that raises a suspicion.',
      missed && 'Not reviewed, riskiest first:',
      missed,
    ),
  );
}

/** Folded away unless a criterion is not met. */
export function criteriaSection({ criteria, criteriaUnread, tally }: LastReview, when = ''): string | undefined {
  const total = VERDICTS.reduce((sum, verdict) => sum + tally[verdict], 0);
  if (total + criteriaUnread.length === 0) return undefined;
  const parts = [
    ...VERDICTS.map((verdict) => tally[verdict] > 0 && `${tally[verdict]} ${VERDICT_WORDS[verdict].toLowerCase()}`),
    criteriaUnread.length > 0 && (total > 0 ? 'others could not be read' : 'could not be read'),
  ];
  const label = `Acceptance criteria${when}: ${parts.filter(Boolean).join(', ')}`;
  const unread = bullets(criteriaUnread, (where) => text(where), ROOM.unread);
  const body = paragraphs(bullets(criteria, criterionLine, ROOM.criteria, total), unread && 'Could not read:', unread);
  return tally['not-met'] > 0 ? paragraphs(`**${label}**`, body) : fold(label, body);
}

function criterionLine({ text: words, verdict, issue, reason }: Criterion): string {
  const line = `**${VERDICT_WORDS[verdict]}** · ${text(words)}${issue === undefined ? '' : ` (#${issue})`}`;
  return reason && verdict !== 'met' ? `${line}<br>${text(reason)}` : line;
}

function reviewedUnits({ counts }: LastReview): number {
  return counts.investigated + counts.surveyed + counts.carried;
}
