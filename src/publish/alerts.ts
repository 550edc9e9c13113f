import { isOnChangedLine } from '../diff/placement.js';
import type { Finding } from '../findings/finding.js';
import type { SourceOutcome } from '../findings/report.js';
import { toSarif } from '../report/sarif.js';
import { unsettled } from '../rounds/standing.js';
import type { Standing } from '../rounds/standing.js';
import { carriedAlerts } from './carried-alerts.js';
import type { PublishInput } from './publication.js';
import { revisionFor } from './revision.js';

/**
 * Sends findings to code scanning, and says whether it did. An upload closes every alert that it leaves out, so
 * `carriesOver` tells whether `findings` holds those that this run had no chance to see.
 */
export async function sendAlerts(
  input: PublishInput,
  findings: readonly Finding[],
  carriesOver: boolean,
): Promise<boolean> {
  const { github, target, report, settings, log } = input;
  if (!settings.uploadSarif) return false;
  const revision = revisionFor(target, report.run.commit);
  if ('none' in revision) {
    log.info(`Nothing is sent to code scanning: ${revision.none}.`);
    return false;
  }

  const sarifOf = (sources: SourceOutcome[], all: readonly Finding[]) =>
    toSarif({ ...report, sources }, { anchor: anchorOf(input), findings: all });
  let sarif = sarifOf(report.sources, findings);
  const tool = sarif.runs[0]?.tool.driver.name;
  if (tool === undefined) return false;
  const mayHaveMissed = report.sources.some((outcome) => outcome.source === 'scout' || stoppedShort(outcome));
  const open = !carriesOver && mayHaveMissed ? await github.openAlerts(revision.ref, tool) : [];
  if (open.length > 0) {
    const whole = report.sources.filter((source) => !stoppedShort(source));
    if (whole.length < report.sources.length)
      log.info('Code scanning keeps its earlier alerts for what stopped early, since an upload would mark them fixed.');
    sarif = sarifOf(whole, [...findings, ...carriedAlerts(open, input)]);
    if (sarif.runs.length === 0) return false;
  }
  const state = await github.uploadSarif(sarif, revision);
  log.info(
    state === 'processed' ? 'Code scanning accepted the findings.' : 'Code scanning is still processing the findings.',
  );
  return true;
}

/**
 * GitHub shows an alert on a pull request if it lies on a changed line. The backlog must not: it would, for one, in the
 * pull request that adds the workflow file, on which findings with no location are anchored.
 */
export function pullAlerts(input: PublishInput, standing: Standing, outside: readonly Finding[]): Finding[] {
  const { diff } = input;
  const anchor = { path: anchorOf(input), line: 1 };
  const known = unsettled(standing)
    .filter(
      ({ entry, finding }) => entry.state === 'open' || (diff && !isOnChangedLine(diff, finding.location ?? anchor)),
    )
    .map(({ finding }) => finding);
  return diff ? [...known, ...outside] : known;
}

function anchorOf({ settings, target }: PublishInput): string {
  return settings.sarifAnchor?.replace(/^\.\//, '') ?? target.workflowPath;
}

/** A large app ends every run at `max-routes`, and must still get its alerts. Those of the pages left are carried. */
function stoppedShort({ status, stop }: SourceOutcome): boolean {
  return status === 'partial' && stop !== 'routes';
}
