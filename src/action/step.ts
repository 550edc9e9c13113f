import { join } from 'node:path';
import * as core from '@actions/core';
import { systemClock } from '../base/clock.js';
import type { Secrets } from '../base/secrets.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { connect } from '../github/github.js';
import type { GitHub } from '../github/github.js';
import type { Target } from '../github/target.js';
import { runSummary } from '../report/summary.js';
import { terminalResult } from '../report/terminal.js';
import { conclude } from '../run/conclusion.js';
import { run } from '../run/run.js';
import type { RunResult } from '../run/run.js';
import { combineSettings, readSettings } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { checkWorkspace } from './checkout-guard.js';
import type { WorkflowEvent } from '../github/event.js';
import { setOutputs } from './outputs.js';
import { stepNumber } from './step-number.js';
import { readTrustedConfig } from '../run/trusted-config.js';
import type { WorkflowLog } from './workflow-log.js';

/** Runs the step for an event that needs work, and gives the exit code. */
export async function runStep(
  event: WorkflowEvent,
  inputs: Partial<Settings>,
  { log, secrets, signal }: { log: WorkflowLog; secrets: Secrets; signal: AbortSignal },
): Promise<number> {
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  process.chdir(workspace);
  const github = connect(event.target, inputs.githubToken ?? '', log);
  const target = event.deploymentUrl === undefined ? event.target : await withDeployedPull(event.target, github, log);
  const baseSha = target.pull?.baseSha ?? event.queueBase;
  const base = baseSha === undefined ? undefined : { sha: baseSha, fork: target.pull?.fork ?? false };
  const config = await readTrustedConfig({ github, workspace, named: inputs.config, base });
  const settings = combineSettings(config.settings, deployedApp(event, inputs), inputs);
  for (const secret of secretValues(settings, {})) secrets.add(secret);
  const notes = config.note ? [config.note] : [];
  for (const note of notes) log.info(note);
  await checkWorkspace(target, settings, workspace);

  const workflow = { github, target, job: event.job, step: stepNumber(event.job, settings.name) };
  const result = await run({ settings, workspace, notes, log, secrets, clock: systemClock, signal, workflow });
  await present(result, log);
  const { code, reason } = conclude(result, settings);
  if (reason) log.fail(reason);
  return code;
}

/** A deployment's event does not say which pull request it previews. */
async function withDeployedPull(target: Target, github: GitHub, log: WorkflowLog): Promise<Target> {
  try {
    return { ...target, pull: await github.pullRequestFor(target.sha) };
  } catch (error) {
    log.warning(
      `The deployment's pull request was not found (${messageOf(error)}). The job needs "pull-requests: write".`,
    );
    return target;
  }
}

/** A preview takes the place of the app that the config file would build and start. */
function deployedApp({ deploymentUrl: url }: WorkflowEvent, inputs: Partial<Settings>): Partial<Settings> {
  if (url === undefined || (inputs.url ?? inputs.serve ?? inputs.start)) return {};
  if (url === '') throw new SetupError('The deployment gives no address. Set "url".');
  const preview = readSettings({ values: { url }, label: () => "The deployment's address" });
  return { ...preview, setup: undefined, start: undefined, serve: undefined };
}

async function present({ report, folder, published }: RunResult, log: WorkflowLog): Promise<void> {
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
  log.info(`\n${terminalResult(report)}\n\nReport: ${published?.artifactUrl ?? join(folder, 'report.html')}`);
  for (const problem of published?.problems ?? []) log.warning(problem);
  for (const annotation of published?.annotations ?? []) log.annotate(annotation);
  await core.summary
    .addRaw(published?.summary ?? runSummary(report), true)
    .write()
    .catch((error: unknown) => log.warning(`The job summary was not written: ${messageOf(error)}`));
}
