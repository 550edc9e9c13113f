import { randomUUID } from 'node:crypto';
import { App } from '../app/app.js';
import { isLoopback } from '../system/loopback.js';
import { SetupError } from '../base/setup-error.js';
import { blockingFindings } from '../findings/gate.js';
import { FIXED_FIELDS, reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { chooseModel } from '../model/choice.js';
import { loadBrief } from '../playtest/brief.js';
import { NO_BRIEF } from '../settings/brief.js';
import type { Published } from '../publish/publish.js';
import { CONFIG_PATH } from '../settings/config-file.js';
import { assembleReport, scopeIn } from './assemble.js';
import { failuresOf } from './conclusion.js';
import { findStartingPoint } from './starting-point.js';
import { openForecast } from './forecasting.js';
import { NothingToDo } from './nothing-to-do.js';
import { OutputFolder } from './output-folder.js';
import { getsNoSecrets, planSources } from './plan.js';
import type { Plan } from './plan.js';
import type { RunRequest, RunResult } from './request.js';
import { planOrIdle, shardRecord, shareOf, withIdleScout } from './shard-plan.js';
import { runSources } from './sources.js';
import { journalIn, timesSince } from './run-records.js';
import { filesToPublish, writeReport } from './write-report.js';

/** One run: examine, write the report, publish it, and apply the gate. */
export async function run(request: RunRequest): Promise<RunResult> {
  const { workspace, log, secrets, clock, signal, workflow } = request;
  const startedAt = clock.now();
  const wholePlan = planOrIdle(request.settings, () => planFor(request));
  const { plan, settings } = shareOf(wholePlan, request.settings);
  const brief = plan.playtest ? loadBrief(settings) : NO_BRIEF;
  const { commit, pull, diff, earlier, blind = false } = await findStartingPoint(request);
  if (earlier.paused && !workflow?.requested) {
    throw new NothingToDo('Outrider is paused on this pull request. Comment "/outrider resume" to go on');
  }

  const id = randomUUID();
  const folder = OutputFolder.open(settings.out, settings.name, workflow?.job);
  const journal = journalIn(folder, id, request);
  const forecasting = await openForecast({ plan, startingPoint: { pull, diff, earlier } }, request);
  const whole = journal.begin('run', { name: settings.name, command: settings.command, ...forecasting.opening });
  const saveFile = async (path: string, content: Uint8Array | string) => folder.save(path, content);
  const shared = { settings, workspace, log, journal, clock, secrets };

  const step = Math.max(folder.step, workflow?.step ?? 1);
  const entries = earlier.entries.filter((entry) => entry.scope === scopeIn(step)(entry));
  const app = new App(settings, log);
  let report: Report;
  let failures: string[];
  try {
    const changedLines = diff?.changedLines ?? new Map<string, Set<number>>();
    const { results, url, usage, notes } = await runSources(
      { ...plan, brief },
      app,
      {
        ...shared,
        signal,
        saveFile,
        pull,
        earlier: { ...earlier, entries },
        changedLines,
      },
      blind && !signal.aborted,
      workflow,
    );
    const times = timesSince(startedAt, clock);
    const assembled = assembleReport({
      run: { id, name: settings.name, ...times, url, commit, head: pull?.headSha, pull: pull?.number },
      shard: shardRecord(wholePlan, request.settings, workflow, blind),
      results: withIdleScout(settings, results),
      usage,
      notes: [...request.notes, ...plan.notes, ...notes],
      settings,
      diff,
      step,
      earlier: folder.earlier,
    });
    report = reportSchema.parse(
      secrets.redactData({ ...assembled, forecast: forecasting.opening.forecast }, FIXED_FIELDS),
    );
    failures = failuresOf(results);
    const outcome = signal.aborted ? 'stopped' : failures.length > 0 ? 'failed' : 'passed';
    whole.end(outcome, { status: report.status, stop: report.stop });
    try {
      writeReport(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? CONFIG_PATH, settings);
    } catch (error) {
      // The run fails, but the log and the pull request need no disk to tell what it found.
      if (!(error instanceof SetupError)) throw error;
      failures.push(error.message);
    }
    if (pull && signal.aborted && !settings.shard) {
      const { recordCancelledCost } = await import('../publish/record-cost.js');
      await recordCancelledCost({ github: pull.github, target: pull.target, settings, report }, pull, log);
    }
  } finally {
    await app.stop();
  }
  await forecasting.close(folder, id);

  // A job is usually cancelled because a newer push took its place, and has only seconds left.
  let published: Published | undefined;
  if (workflow && !signal.aborted) {
    const { publish } = await import('../publish/publish.js');
    const files = filesToPublish(folder, report, settings);
    published = await publish({ ...shared, ...workflow, ...files, diff, report, blind });
  }
  // A shard leaves the gate to the merge. Without its artifact it is lost, and must fail to be run again.
  if (settings.shard)
    return {
      report,
      folder: folder.path,
      published,
      blocking: [],
      failures: [...failures, ...(published?.problems ?? [])],
    };
  const blocking = blockingFindings(published?.open ?? report.findings, settings.failOn);
  return { report, folder: folder.path, published, blocking, failures };
}

function planFor({ settings, secrets, workflow }: RunRequest): Plan {
  const pull = workflow?.target.pull;
  // A key that a scout would not use must not stop it by being wrong.
  const mayReview = settings.command.includes('review') || settings.command.includes('auto');
  const mayExplore = settings.command.includes('scout') && settings.lanes > 0;
  const model =
    mayReview || mayExplore || settings.command.includes('playtest') ? chooseModel(settings, process.env) : undefined;
  secrets.add(model?.apiKey);
  const secretsWithheld = workflow !== undefined && getsNoSecrets(workflow.target);
  // With its key withheld, a remote compatible server would be taken for one that needs none.
  const lacksKey =
    secretsWithheld && model?.provider === 'compatible' && !model.apiKey && !isLoopback(new URL(model.apiUrl ?? ''));
  return planSources(settings, { model: lacksKey ? undefined : model, pull, secretsWithheld });
}
