import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../base/setup-error.js';
import { count } from '../base/text.js';
import type { Report } from '../findings/report.js';
import { runSummary } from '../report/summary.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import type { RunResult } from '../run/request.js';
import type { Settings } from '../settings/settings.js';
import { setOutputs } from './outputs.js';
import type { WorkflowLog } from './workflow-log.js';

/** Shows a result in the outputs, the log and the job summary, and gives the exit code. */
export async function present(result: RunResult, settings: Settings, log: WorkflowLog): Promise<number> {
  const { report, folder, published } = result;
  // First, so that the findings reach the log even if the disk has no room for the outputs.
  const code = await presentWithoutOutputs(result, settings, log);
  setOutputs({
    status: report.status,
    stop: report.stop,
    findings: report.status === 'failed' ? null : (published?.open ?? report.findings).length,
    'new-findings': published?.newFindings ?? 0,
    report: join(folder, 'report.json'),
    sarif: join(folder, 'report.sarif'),
    'artifact-url': published?.artifactUrl,
    cost: report.usage.costUsd,
  });
  return code;
}

export async function presentWithoutOutputs(result: RunResult, settings: Settings, log: WorkflowLog): Promise<number> {
  const { report, folder, published } = result;
  log.info(
    `\n${terminalResult(withoutDismissed(result))}\n\nReport: ${published?.artifactUrl ?? join(folder, 'report.html')}`,
  );
  for (const problem of published?.problems ?? []) log.warning(problem);
  for (const annotation of published?.annotations ?? []) log.annotate(annotation);
  await core.summary
    .addRaw(published?.summary ?? runSummary(report), true)
    .write()
    .catch((error: unknown) => log.warning(`The job summary was not written: ${messageOf(error)}`));
  const { code, reason } = conclude(result, settings);
  if (reason) log.fail(reason);
  return code;
}

/** The log must not call a problem what the summary has put away. */
function withoutDismissed({ report, published }: RunResult): Report {
  const findings = report.findings.filter(({ id }) => !published?.dismissed?.includes(id));
  const hidden = report.findings.length - findings.length;
  const note = hidden > 0 ? [`${count(hidden, 'dismissed finding is', 'dismissed findings are')} left out.`] : [];
  return { ...report, findings, notes: [...report.notes, ...note] };
}
