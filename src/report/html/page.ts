import { createHash } from 'node:crypto';
import { byImportance, onlyInforms } from '../../findings/finding.js';
import type { Report } from '../../findings/report.js';
import { FIX_HEADLINES } from '../fix.js';
import { gapsSection, routesSection } from './coverage.js';
import { existingSection, problemsSection, visualChangesSection } from './findings.js';
import type { Screenshots } from './findings.js';
import { fixHeader, fixSection } from './fix.js';
import { lanesSection } from './lanes.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';
import { playtestSection } from './playtest.js';
import { criteriaSection, unitsSection } from './review.js';
import { runSection } from './run-facts.js';
import { shownBody, shownHeadline } from './shown.js';
import { styles } from './styles.js';
import { verdictOf, verdictSection } from './verdict.js';
import { verifySection } from './verify.js';

/** The report as one file that loads nothing and runs nothing. `screenshots` holds the pictures by their paths. */
export function renderHtml(report: Report, screenshots: Screenshots): string {
  const { shown, fix } = report;
  if (shown) return documentOf(shownHeadline(shown), shownBody(report, shown, screenshots));
  const findings = report.findings.toSorted(byImportance);
  const visual = findings.filter(onlyInforms);
  const defects = findings.filter((finding) => !onlyInforms(finding));
  const existing = defects.filter(({ change }) => change === 'existing');
  const problems = defects.filter(({ change }) => change !== 'existing');

  const body = markup`${fix ? fixHeader(fix) : verdictSection(report, problems)}
<main>
${fixSection(fix)}
${problemsSection(problems, screenshots)}
${verifySection(report.verify)}
${visualChangesSection(visual, screenshots)}
${existingSection(existing, screenshots)}
${playtestSection(report.playtest, screenshots)}
${criteriaSection(report.review)}
${gapsSection(report.coverage)}
${routesSection(report.coverage)}
${lanesSection(report.lanes)}
${unitsSection(report.review)}
${runSection(report)}
</main>`;
  return documentOf(fix ? FIX_HEADLINES[fix.outcome] : verdictOf(report, problems).headline, body);
}

function documentOf(headline: string, body: Markup): string {
  const css = styles();
  const cssHash = createHash('sha256').update(css.toString()).digest('base64');
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-${cssHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${body}
</body>
</html>
`.toString();
}
