import { createHash } from 'node:crypto';
import { byImportance, onlyInforms } from '../../findings/finding.js';
import type { Report } from '../../findings/report.js';
import { gapsSection, routesSection } from './coverage.js';
import { existingSection, problemsSection, visualChangesSection } from './findings.js';
import type { Screenshots } from './findings.js';
import { markup } from './markup.js';
import { criteriaSection, unitsSection } from './review.js';
import { runSection } from './run-facts.js';
import { styles } from './styles.js';
import { verdictOf, verdictSection } from './verdict.js';

/** The report as one file that loads nothing and runs nothing. `screenshots` holds PNGs by their path in a finding. */
export function renderHtml(report: Report, screenshots: Screenshots): string {
  const findings = report.findings.toSorted(byImportance);
  const visual = findings.filter(onlyInforms);
  const defects = findings.filter((finding) => !onlyInforms(finding));
  const existing = defects.filter(({ change }) => change === 'existing');
  const problems = defects.filter(({ change }) => change !== 'existing');

  const css = styles();
  const cssHash = createHash('sha256').update(css.toString()).digest('base64');
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-${cssHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${verdictOf(report, problems).headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${verdictSection(report, problems)}
<main>
${problemsSection(problems, screenshots)}
${visualChangesSection(visual, screenshots)}
${existingSection(existing, screenshots)}
${criteriaSection(report.review)}
${gapsSection(report.coverage)}
${routesSection(report.coverage)}
${unitsSection(report.review)}
${runSection(report)}
</main>
</body>
</html>
`.toString();
}
