import { byImportance } from '../../findings/finding.js';
import type { Report } from '../../findings/report.js';
import { FIX_HEADLINES } from '../fix.js';
import { documentOf } from './document.js';
import { findingsSection, isProblem } from './findings.js';
import { fixHeader, fixSection } from './fix.js';
import { gapsSection } from './gaps.js';
import { lanesSection } from './lanes.js';
import { Logs } from './logs.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';
import { withoutDetails } from './omissions.js';
import type { PageInput } from './page-input.js';
import { Pictures } from './pictures.js';
import { playtestSection } from './playtest.js';
import { liveBar, progressHeader, progressHeadline } from './progress.js';
import { criteriaSection, unitsSection } from './review.js';
import { roundsSection } from './rounds.js';
import { routeMapSection } from './route-map.js';
import { runSection } from './run-facts.js';
import { sectionsWithContents } from './section.js';
import type { Section } from './section.js';
import { shownHeader, shownHeadline, shownSections } from './shown.js';
import { timelineSection } from './timeline.js';
import { verdictHeader, verdictOf } from './verdict.js';
import { verifySection } from './verify.js';

/** The run page, as one file that loads nothing. */
export function renderPage(given: PageInput): string {
  const input = given.details ? given : withoutDetails(given);
  const { report, live } = input;
  const logs = new Logs(input);
  const sections = [
    ...(report ? resultSections(report, input, logs) : []),
    timelineSection(input, logs),
    lanesSection(report?.lanes),
    unitsSection(report?.review),
    logs.section(),
    report && runSection(report, input.details),
  ].filter((section) => section !== undefined);
  const { headline, header } = openingOf(input);
  return documentOf(
    headline,
    markup`${live && liveBar(live)}${header}${sectionsWithContents(sections)}`,
    Boolean(live),
  );
}

function openingOf(input: PageInput): { headline: string; header: Markup } {
  const { report } = input;
  if (!report) return { headline: progressHeadline(input), header: progressHeader(input) };
  const { shown, fix, findings } = report;
  if (shown) return { headline: shownHeadline(shown), header: shownHeader(report, shown) };
  if (fix) return { headline: FIX_HEADLINES[fix.outcome], header: fixHeader(fix) };
  const dismissed = new Set(input.dismissed);
  const problems = findings.filter((finding) => isProblem(finding, dismissed));
  return { headline: verdictOf(report, problems).headline, header: verdictHeader(report, problems) };
}

function resultSections(report: Report, input: PageInput, logs: Logs): (Section | undefined)[] {
  if (report.shown) return shownSections(report.shown, new Pictures(input));
  const findings = report.findings.toSorted(byImportance);
  return [
    fixSection(report.fix),
    findingsSection(findings, new Set(input.dismissed), { pictures: new Pictures(input), logs }),
    verifySection(report.verify, logs),
    playtestSection(report.playtest, new Pictures(input)),
    criteriaSection(report.review),
    roundsSection(input.rounds, findings),
    routeMapSection(report.coverage, findings),
    gapsSection(report.coverage),
  ];
}
