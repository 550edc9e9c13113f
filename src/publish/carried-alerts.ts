import type { Finding } from '../findings/finding.js';
import type { OpenAlert } from '../github/code-scanning.js';
import { findingOfAlert } from '../report/sarif.js';
import { examinationOf, placesOf } from '../rounds/examination.js';
import { entryOf } from '../rounds/ledger.js';
import type { Entry } from '../rounds/ledger.js';
import { hiding } from '../rounds/round.js';
import type { PublishInput } from './publication.js';

/** A branch has no ledger, so its open alerts tell which of the scout's findings this run had no chance to see. */
export function carriedAlerts(
  alerts: readonly OpenAlert[],
  input: Pick<PublishInput, 'report' | 'settings'>,
): Finding[] {
  const { report } = input;
  const [examination, isHidden] = [examinationOf(report), hiding(input)];
  const seen = new Set(report.findings.map(({ id }) => id));
  const scopes = [...new Set(report.coverage.examined.map(({ scope }) => scope))];
  return alerts
    .filter(({ category }) => category.replace(/\/$/, '') === `${report.run.name}/scout`)
    .flatMap((alert) => findingOfAlert(alert) ?? [])
    .filter((finding) => {
      const entry: Entry = { ...entryOf(finding), places: placesOf(finding), state: 'open', since: 0 };
      return (
        !seen.has(entry.id) && !isHidden(entry) && !scopes.some((scope) => examination.covers({ ...entry, scope }))
      );
    });
}
