import { count } from '../base/text.js';
import { byImportance, onlyInforms } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { isIdleShard } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { failedLanes } from '../findings/verification.js';
import type { LastReview } from '../rounds/ledger.js';
import { runCostPhrase } from './cost.js';
import { fixSummary } from './fix.js';
import { bullets, link, paragraphs, text } from './markdown.js';
import { namesOf } from './playtest-words.js';
import { criteriaSection, digestReview, reviewCoverage, reviewedPhrase, reviewVerdict } from './review-parts.js';
import { shownSummary } from './shown.js';
import {
  closingFolds,
  explained,
  findingLine,
  foldedList,
  whatWasChecked,
  shortfall,
  signature,
} from './summary-parts.js';
import { failedInWords } from './verify-words.js';

/** Characters for each list. All of them together stay well below a job summary's 1 MiB, at three bytes each. */
const LIST_ROOM = 40_000;
const UNFOLDED = 20;

/** The summary of a run that belongs to no pull request. */
export function runSummary(report: Report, reportUrl?: string): string {
  if (report.shown) return shownSummary(report, report.shown, reportUrl);
  if (report.fix) return `${fixSummary(report, report.fix, { artifactUrl: reportUrl })}\n`;
  const defects = report.findings.filter((finding) => !onlyInforms(finding)).sort(byImportance);
  const existing = defects.filter(({ change }) => change === 'existing');
  const problems = defects.filter(({ change }) => change !== 'existing');
  const lineOf = (finding: Finding) => {
    const met = report.playtest?.issues.find(({ id }) => id === finding.id);
    return `${findingLine(finding)}${met ? ` · met by ${text(namesOf(met.personas))}` : ''}`;
  };
  const list = (findings: Finding[]) => bullets(findings, (finding) => explained(lineOf(finding), finding), LIST_ROOM);
  const rest = problems.slice(UNFOLDED);
  const review = report.review && digestReview(report.review, '');
  const headline = [
    `**${signature(report.run.name)}: ${verdict(report, problems.length, review)}**`,
    whatWasChecked(report),
    review && reviewedPhrase(review),
    runCostPhrase(report),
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

function verdict(
  { status, sources, findings, verify, shard }: Report,
  problems: number,
  review: LastReview | undefined,
): string {
  const { unreviewed, unmet } = reviewVerdict(sources.find(({ source }) => source === 'review')?.status, review);
  if (status === 'failed') return sources.length === 1 && unreviewed ? unreviewed : 'could not run';
  const short = unreviewed ?? (status === 'partial' && 'check incomplete');
  if (problems === 0 && isIdleShard({ shard, sources })) return 'this shard had nothing to do';
  const calm = findings.some(({ change }) => change === 'existing') ? 'no new problems' : 'no problems found';
  const failed = failedLanes(verify);
  const lanes = failed.length > 0 && text(failedInWords(failed));
  return [problems > 0 && count(problems, 'problem'), lanes, unmet, short].filter(Boolean).join(', ') || calm;
}
