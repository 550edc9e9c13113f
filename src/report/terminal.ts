import { count, listSome, oneLine, truncate } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import type { Report } from '../findings/report.js';

const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;

/** The short result that ends a run in a terminal or a workflow's log. */
export function terminalResult(report: Report): string {
  if (report.status === 'failed') return 'Nothing was examined.';
  const { findings, coverage, sources } = report;
  const lines = [headline(report), ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe)];
  if (findings.length > SHOWN_FINDINGS)
    lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
  if (coverage.gaps.length > 0) {
    lines.push(
      '',
      'Not examined:',
      ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${truncate(oneLine(gap), 300)}`),
    );
    if (coverage.gaps.length > SHOWN_GAPS)
      lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
  }
  for (const { status, error } of sources) if (error && status !== 'failed') lines.push('', error);
  return lines.join('\n');
}

function headline({ findings, coverage, status, run }: Report): string {
  const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
  const found = findings.length === 0 ? 'No problems found' : `${count(findings.length, 'problem')} found`;
  const where = pages > 0 ? ` on ${count(pages, 'page')}` : '';
  return `${status === 'partial' ? 'Partial run: ' : ''}${found}${where}, in ${Math.round(run.seconds)} s.`;
}

function describe({ severity, title, rule, id, location, routes }: Finding): string[] {
  const where = [location && `${location.path}:${location.line}`, routes.length > 0 && `on ${listSome(routes, 2)}`];
  return [
    '',
    `  ${severity.padEnd(6)}  ${truncate(oneLine(title), 160)}`,
    `          ${truncate(oneLine(where.filter(Boolean).join(' ')), 160)} (${rule}, ${id})`,
  ];
}
