import { randomUUID } from 'node:crypto';
import { SetupError } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import { blockingFindings } from '../../findings/gate.js';
import { FIXED_FIELDS, reportSchema } from '../../findings/report.js';
import type { Report } from '../../findings/report.js';
import { knownOpinions } from '../../playtest/earlier.js';
import { atHeadLines } from '../../publish/head-lines.js';
import { publish } from '../../publish/publish.js';
import { loadPullDiff } from '../../publish/pull-diff.js';
import { CONFIG_PATH } from '../../settings/config-file.js';
import { isOnDefaultBranch, keepRecord } from '../baseline-cache.js';
import { failuresOf } from '../conclusion.js';
import { findStartingPoint } from '../starting-point.js';
import type { StartingPoint } from '../starting-point.js';
import { NothingToDo } from '../nothing-to-do.js';
import { OutputFolder } from '../output-folder.js';
import type { RunRequest, RunResult, Workflow } from '../request.js';
import { journalIn } from '../run-records.js';
import { filesToPublish, writeReport } from '../write-report.js';
import { baselineOf } from './baseline-of.js';
import { copyFiles } from './copy-files.js';
import { parcelsInArtifacts } from './from-artifacts.js';
import { parcelsInFolders } from './from-folders.js';
import { joinReports } from './join.js';
import type { Parcel, Reject } from './parcel.js';
import { callRoll } from './roll-call.js';

/** Joins the shards in these folders, or in a workflow those of its run, and then publishes as one run does. */
export async function merge(request: RunRequest, folders: readonly string[] = []): Promise<RunResult> {
  const { settings, log, secrets, signal, workflow } = request;
  const startingPoint = await findStartingPoint(request);
  if (startingPoint.earlier.paused) {
    throw new NothingToDo('Outrider is paused on this pull request. Comment "/outrider resume" to go on');
  }
  const parcels = workflow ? await receive(workflow, settings.name) : parcelsInFolders(folders, settings.out);
  const roll = callRoll(parcels, { head: startingPoint.pull?.headSha, commit: startingPoint.commit });
  for (const problem of roll.problems) log.warning(problem);
  const { needless } = roll.members[0].shard;
  if (needless && roll.isFull && roll.members.every(({ report }) => report.sources.length === 0)) {
    throw new NothingToDo(truncate(oneLine(needless), 200));
  }

  const id = randomUUID();
  const joined = joinReports(roll, {
    id,
    settings,
    notes: request.notes,
    known: knownOpinions(startingPoint),
    entries: startingPoint.earlier.entries,
  });
  const folder = OutputFolder.open(settings.out, settings.name, workflow?.job);
  const { report: placed, diff } = await inLineWith(startingPoint, copyFiles(roll.members, joined, folder));
  const report = reportSchema.parse(secrets.redactData(placed, FIXED_FIELDS));
  // Teams require only this job, so it answers for the shards.
  const failures = roll.failures.length > 0 ? roll.failures : failuresOf(report.sources);
  const journal = journalIn(folder, id, request);
  journal
    .begin('run', { name: report.run.name, command: ['merge'] })
    .end(failures.length > 0 ? 'failed' : 'passed', { status: report.status, stop: report.stop });
  writeReport(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? CONFIG_PATH, settings);
  if (!workflow || signal.aborted) {
    return { report, folder: folder.path, blocking: blockingFindings(report.findings, settings.failOn), failures };
  }

  const baseline = settings.baseline !== 'off' && isOnDefaultBranch(workflow) && baselineOf(roll, report);
  if (baseline) await keepRecord(baseline, workflow, request);
  const blind = roll.members.some(({ shard }) => shard.blind);
  const published = await publish({
    settings,
    log,
    journal,
    secrets,
    ...workflow,
    ...filesToPublish(folder, report, settings),
    diff,
    report,
    blind,
  });
  return {
    report,
    folder: folder.path,
    published,
    blocking: blockingFindings(published.open, settings.failOn),
    failures,
  };
}

async function receive(workflow: Workflow, name: string): Promise<(Parcel | Reject)[]> {
  const parcels = await parcelsInArtifacts(workflow, name);
  if (parcels.length > 0) return parcels;
  throw new SetupError(
    `There is no shard to merge: this workflow run has no artifact named "${name}-shard-…". ` +
      'Make this job wait for the shards with "needs", give it the same "name", and leave their "upload-artifact" on.',
  );
}

/** The shards' lines are those of their checkout. A job that has another, or none, goes by the head's. */
async function inLineWith(
  { pull, commit, diff }: StartingPoint,
  report: Report,
): Promise<{ report: Report; diff: StartingPoint['diff'] }> {
  const examined = report.run.commit;
  if (!pull || !diff || commit === examined) return { report, diff };
  const { github, target, headSha: head } = pull;
  const atHead = await loadPullDiff(github, target, undefined).catch(() => undefined);
  const findings = await atHeadLines(report.findings, { github, examined, head, diff: atHead });
  return { report: { ...report, findings, run: { ...report.run, commit: head } }, diff: atHead };
}
