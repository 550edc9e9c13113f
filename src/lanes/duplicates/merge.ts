import { isModelRule, isOpinion, onlyInforms } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import type { Lanes } from '../../findings/lanes.js';
import type { FindingBook } from '../../scout/finding-book.js';
import type { Match } from './judge.js';
import { shareEvidence, sharePage } from './rule.js';

const MOST_CANDIDATES = 8;
/** Defects of looks and access, which are never what a claim about meaning is. */
const OTHER_KIND = /^(?:axe\/|no-focus-indicator|keyboard-trap|horizontal-scroll|dead-end|broken-image)/;

export type Merger = Lanes['merged'][number];

export interface Merging {
  book: FindingBook;
  /** The ids that the lanes added. */
  added: ReadonlySet<string>;
  /** What earlier rounds and runs reported, dismissed ones too. */
  earlier: readonly Finding[];
  judge(claim: Finding, candidates: readonly Finding[]): Promise<Match>;
  onMerged(merger: Merger): void;
  onUnjudged(claim: Finding): void;
}

/** Folds each new claim into the finding that it repeats. An earlier one's id lives on, so no comment is made twice. */
export async function mergeDuplicates(merging: Merging): Promise<void> {
  const { book, added, earlier } = merging;
  const before = new Map(earlier.map((finding) => [finding.id, finding]));
  const isNew = ({ id, rule }: Finding) => added.has(id) && isModelRule(rule) && !before.has(id);
  for (const finding of book.findings().filter(({ id }) => added.has(id))) {
    if (isOpinion(finding) && before.get(finding.id)?.proof === 'reproduced') book.remove(finding.id);
  }
  const claims = book
    .findings()
    .filter((finding) => isNew(finding) || finding.mayRepeat)
    // The best of two tellings goes first, and so is the one that stays.
    .sort((a, b) => strengthOf(b) - strengthOf(a));
  const waiting = new Set(claims.map(({ id }) => id));
  const unseen = earlier.filter(({ id, rule }) => !book.has(id) && isModelRule(rule));

  for (const claim of claims) {
    const standing = book.findings().filter(({ id }) => !waiting.has(id));
    // A defect that shows every time must not vanish into one that does not.
    const firm = standing.filter(({ proof, rule }) => isModelRule(rule) || proof !== 'flaky');
    const candidates = [...firm, ...unseen.filter(({ id }) => !book.has(id))]
      .filter((other) => sharePage(claim, other) && !onlyInforms(other) && !OTHER_KIND.test(other.rule))
      .sort((a, b) => Number(isModelRule(b.rule)) - Number(isModelRule(a.rule)));
    const byRule = candidates.find((other) => shareEvidence(claim, other));
    const same = byRule ?? (await merging.judge(claim, candidates.slice(0, MOST_CANDIDATES)));
    waiting.delete(claim.id);
    if (typeof same === 'object') {
      fold(claim, same, book);
      merging.onMerged({ id: claim.id, into: same.id, by: byRule ? 'rule' : 'judge' });
    } else if (same === 'none') {
      book.amend(claim.id, { mayRepeat: undefined });
    } else merging.onUnjudged(claim);
  }
}

/** Only a proof takes the place of a proof, or the defect would leave the gate and lose its replay. */
function fold(claim: Finding, same: Finding, book: FindingBook): void {
  const lead = strengthOf(claim) - strengthOf(same);
  book.remove(claim.id);
  if (isModelRule(same.rule) && (lead > 0 || (lead === 0 && !book.has(same.id)))) {
    book.enter({ ...claim, id: same.id, mayRepeat: same.mayRepeat });
  }
}

function strengthOf({ proof }: Finding): number {
  return ['unproven', 'flaky', 'reproduced'].indexOf(proof);
}

/** Marks a new claim that shares its page with an earlier one, until a verdict clears it. So it is safe to stop at any time. */
export function withDoubt(finding: Finding, earlier: readonly Finding[]): Finding {
  const claims = earlier.filter(({ rule }) => isModelRule(rule));
  const known = claims.find(({ id }) => id === finding.id);
  const isDoubtful = known
    ? known.mayRepeat
    : isModelRule(finding.rule) && claims.some((other) => sharePage(finding, other));
  return isDoubtful ? { ...finding, mayRepeat: true } : finding;
}
