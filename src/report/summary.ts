import { count } from '../base/text.js';
import { byImportance, onlyInforms } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';
import { costOf } from '../rounds/costs.js';
import type { LastReview } from '../rounds/ledger.js';
import { costPhrase } from './cost.js';
import { bullets, link, paragraphs } from './markdown.js';
import { criteriaSection, digestReview, reviewCoverage, reviewedPhrase, reviewVerdict } from './review-parts.js';
import {
  closingFolds,
  explained,
  findingLine,
  foldedList,
  pagesExamined,
  shortfall,
  signature,
} from './summary-parts.js';

/** Characters for each list. All of them together stay well below a job summary's 1 MiB, at three bytes each. */
const LIST_ROOM = 40_000;
const UNFOLDED = 20;

/** The summary of a run that belongs to no pull request. */
export function runSummary(report: Report, reportUrl?: string): string {
  const defects = report.findings.filter((finding) => !onlyInforms(finding)).sort(byImportance);
  const existing = defects.filter(({ change }) => change === 'existing');
  const problems = defects.filter(({ change }) => change !== 'existing');
  const list = (findings: Finding[]) =>
    bullets(findings, (finding) => explained(findingLine(finding), finding), LIST_ROOM);
  const rest = problems.slice(UNFOLDED);
  const review = report.review && digestReview(report.review, '');
  const headline = [
    `**${signature(report.run.name)}: ${verdict(report, problems.length, review)}**`,
    pagesExamined(report),
    review && reviewedPhrase(review),
    costPhrase(costOf(report, ''), ''),
    reportUrl && link('full report', reportUrl),
  ];
  return `${paragraphs(
    headline.filter(Boolean).join(' · '),
    shortfall(report),
    list(problems.slice(0, UNFOLDED)),
    foldedList(`${rest.length} more`, list(rest)),
    foldedList(`${existing.length} already on the base branch`, list(existing)),
    review && criteriaSection(review),
    review && reviewCoverage(review),
    closingFolds(report, LIST_ROOM),
  )}\n`;
}

function verdict({ status, sources, findings }: Report, problems: number, review: LastReview | undefined): string {
  const { unreviewed, unmet } = reviewVerdict(sources.find(({ source }) => source === 'review')?.status, review);
  if (status === 'failed') return sources.length === 1 && unreviewed ? unreviewed : 'could not run';
  const short = unreviewed ?? (status === 'partial' && 'check incomplete');
  const calm = findings.some(({ change }) => change === 'existing') ? 'no new problems' : 'no problems found';
  return [problems > 0 && count(problems, 'problem'), unmet, short].filter(Boolean).join(', ') || calm;
}
