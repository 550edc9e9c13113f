import { count, listSome, oneLine, truncate } from '../base/text.js';
import { isModelRule, isOpinion, onlyInforms } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import { isIdleShard } from '../findings/report.js';
import type { Report, Usage } from '../findings/report.js';
import type { Review } from '../findings/review.js';
import { failedLanes } from '../findings/verification.js';
import { costInWords } from './cost.js';
import { fixInTerminal } from './fix.js';
import { lanesInWords } from './lane-words.js';
import { playtestHeadline, playtestLines } from './playtest-words.js';
import { sharesInWords, VERDICT_WORDS } from './review-words.js';
import { shownInTerminal } from './shown.js';
import { laneInWords } from './verify-words.js';

const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
const SHOWN_OUTPUT = 12;

/** The short result that ends a run in a terminal or a workflow's log. */
export function terminalResult(report: Report, folder?: string): string {
  if (report.fix) return fixInTerminal(report.fix, folder);
  if (report.shown) return shownInTerminal(report, report.shown);
  if (report.status === 'failed') return 'Nothing was examined.';
  const { coverage, sources } = report;
  const looks = report.findings.filter(onlyInforms);
  const existing = report.findings.filter(({ change }) => change === 'existing');
  const findings = report.findings.filter((finding) => finding.change !== 'existing' && !onlyInforms(finding));
  const lines = [
    headline({ ...report, findings }, existing.length > 0),
    ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe),
  ];
  if (findings.length > SHOWN_FINDINGS)
    lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
  if (existing.length > 0)
    lines.push(
      '',
      `${count(existing.length, 'problem is', 'problems are')} ${report.verify ? 'known or ' : ''}on the base too, and in the report.`,
    );
  if (looks.length > 0)
    lines.push('', 'Visual changes:', ...looks.map(({ title }) => `  - ${truncate(oneLine(title), 160)}`));
  if (coverage.gaps.length > 0) {
    lines.push(
      '',
      'Not examined:',
      ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${truncate(oneLine(gap), 300)}`),
    );
    if (coverage.gaps.length > SHOWN_GAPS)
      lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
  }
  if (report.verify)
    lines.push('', 'Lanes:', ...report.verify.lanes.map((lane) => `  - ${oneLine(laneInWords(lane))}`));
  if (report.lanes)
    lines.push('', ...lanesInWords(report.lanes).map((line, index) => (index > 0 ? `  - ${line}` : line)));
  if (report.playtest) {
    const told = playtestLines(report.playtest).map((line) => `  - ${truncate(oneLine(line), 300)}`);
    lines.push('', playtestHeadline(report.playtest), ...told);
  }
  if (report.review) lines.push(...describeReview(report.review, report.usage));
  if (report.notes.length > 0) lines.push('', ...report.notes);
  for (const { status, error } of sources)
    if (error && status !== 'failed' && !coverage.gaps.includes(error)) lines.push('', error);
  return lines.join('\n');
}

function headline(report: Report, hasExisting: boolean): string {
  const { findings, coverage, status, run, shard, sources, verify } = report;
  if (findings.length === 0 && isIdleShard({ shard, sources })) return 'This shard had nothing to do.';
  const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
  const where = `${pages > 0 ? ` on ${count(pages, 'page')}` : ''}, in ${Math.max(1, Math.round(run.seconds))} s`;
  const areNew = findings.every(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'new');
  if (findings.length > 0)
    return `${status === 'partial' ? 'Partial run: ' : ''}${count(findings.length, areNew ? 'new problem' : 'problem')} found${where}.`;
  if (failedLanes(verify).length > 0) return `A lane failed${where}.`;
  return status === 'partial'
    ? `Partial run: nothing ${hasExisting ? 'new ' : ''}found in the part that was examined${where}.`
    : `No ${hasExisting ? 'new ' : ''}problems found${where}.`;
}

function describe(finding: Finding): string[] {
  const { source, severity, title, message, rule, id, location, routes, proof, probe, log, evidence } = finding;
  const where = [
    location && `${location.path}:${location.line}`,
    routes.length > 0 && `on ${listSome(routes, 2)}`,
    log && `${log.path}:${log.line}`,
  ];
  const isInDoubt = isOpinion(finding) || proof === 'flaky';
  return [
    '',
    `  ${severity.padEnd(6)}  ${truncate(oneLine(title), 160)}`,
    `          ${truncate(oneLine(where.filter(Boolean).join(' ')), 160)} (${rule}, ${isInDoubt ? `${proof}, ` : ''}${id})`,
    // A rule's title says it all; a model's needs its reasoning.
    ...((['review', 'verify'].includes(source) || isModelRule(rule)) && message !== title
      ? [`          ${truncate(oneLine(message), 600)}`]
      : []),
    ...(probe ? [`          Proved by: ${oneLine(probe.command)}`] : []),
    // A lane's output is not shown while it runs, and where no test explains the failure, only the output does.
    ...(rule.startsWith('lane-failed/')
      ? (evidence?.split('\n').slice(-SHOWN_OUTPUT) ?? []).map((line) => `          | ${line}`)
      : []),
  ];
}

function describeReview(review: Review, { turns, costUsd }: Usage): string[] {
  const criteria = [
    ...review.criteria.map(({ verdict, text }) => `  ${VERDICT_WORDS[verdict]}: ${truncate(oneLine(text), 200)}`),
    ...review.criteriaUnread.map((where) => `  Could not read: ${oneLine(where)}`),
  ];
  const spent = `${count(turns ?? 0, 'call')} to ${review.model}, ${costInWords({ costUsd })}`;
  return [
    ...(criteria.length > 0 ? ['', 'Acceptance criteria:', ...criteria] : []),
    ...(review.units.length > 0 ? ['', `The diff, by risk: ${sharesInWords(review)} (${spent}).`] : []),
  ];
}
