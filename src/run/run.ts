import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { App } from '../app/app.js';
import type { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import { messageOf } from '../base/setup-error.js';
import type { PullDiff } from '../diff/placement.js';
import { blockingFindings } from '../findings/gate.js';
import type { Gated } from '../findings/gate.js';
import { FIXED_FIELDS, reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';
import { headCommit } from '../git/git.js';
import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { Target } from '../github/target.js';
import { openJournal } from '../journal/journal.js';
import type { Published } from '../publish/publish.js';
import { FIRST_ROUND } from '../rounds/earlier.js';
import { CONFIG_PATH } from '../settings/config-file.js';
import type { Settings } from '../settings/settings.js';
import { assembleReport } from './assemble.js';
import { JOURNAL_FILE, OutputFolder } from './output-folder.js';
import { examine } from './sources.js';
import { writeReport } from './write-report.js';

export interface RunRequest {
  settings: Settings;
  workspace: string;
  /** What a reader should know about how the run was set up. */
  notes: string[];
  log: Log;
  secrets: Secrets;
  clock: Clock;
  signal: AbortSignal;
  /** Present in a workflow: where to publish, what tells this job from any other, and which of its steps this is. */
  workflow?: { github: GitHub; target: Target; job: string; step: number };
}

export interface RunResult {
  report: Report;
  folder: string;
  published?: Published;
  /** The findings that fail the gate. */
  blocking: Gated[];
  /** Why a source that was asked for examined nothing. */
  failures: string[];
}

/** One run: examine, write the report, publish it, and apply the gate. */
export async function run(request: RunRequest): Promise<RunResult> {
  const { settings, workspace, log, secrets, clock, signal, workflow } = request;
  const startedAt = clock.now();
  const id = randomUUID();
  const folder = OutputFolder.open(settings.out, settings.name, workflow?.job);
  const onError = (error: unknown) => log.warning(`The journal cannot be written: ${messageOf(error)}`);
  const journal = openJournal({ file: join(folder.path, JOURNAL_FILE), run: id, clock, secrets, onError });
  const whole = journal.begin('run', { name: settings.name, command: settings.command });
  const saveFile = async (path: string, content: Uint8Array | string) => folder.save(path, content);
  const shared = { settings, workspace, log, journal, clock, secrets };

  const diff = await pullDiff(request);
  const commit = await headCommit(workspace);
  const app = new App(settings, log);
  let report: Report;
  let failures: string[];
  try {
    const { results, url } = await examine(app, {
      ...shared,
      signal,
      saveFile,
      earlier: FIRST_ROUND,
      changedLines: diff?.changedLines ?? new Map(),
    });
    const seconds = Math.round((clock.now() - startedAt) / 100) / 10;
    const about = { id, name: settings.name, startedAt: new Date(startedAt).toISOString(), seconds, url, commit };
    const step = Math.max(folder.step, workflow?.step ?? 1);
    const parts = { run: about, results, notes: request.notes, settings, step, earlier: folder.earlier };
    report = reportSchema.parse(secrets.redactData(assembleReport(parts), FIXED_FIELDS));
    failures = results
      .filter(({ status }) => status === 'failed')
      .map(({ source, error }) => error ?? `The ${source} examined nothing.`);
    writeReport(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? CONFIG_PATH);
  } finally {
    await app.stop();
  }
  whole.end(signal.aborted ? 'stopped' : failures.length > 0 ? 'failed' : 'passed', {
    status: report.status,
    stop: report.stop,
  });

  // A job is usually cancelled because a newer push took its place, and has only seconds left.
  let published: Published | undefined;
  if (workflow && !signal.aborted) {
    const { publish } = await import('../publish/publish.js');
    const writeSummary = (markdown: string) => saveFile('summary.md', markdown);
    published = await publish({
      ...shared,
      ...workflow,
      diff,
      report,
      outFolder: folder.path,
      files: folder.files,
      writeSummary,
    });
  }
  const blocking = blockingFindings(published?.open ?? report.findings, settings.failOn);
  return { report, folder: folder.path, published, blocking, failures };
}

/** The sources can do without it, and publishing says what its absence costs. */
async function pullDiff({ workflow, workspace, log, signal }: RunRequest): Promise<PullDiff | undefined> {
  if (!workflow?.target.pull) return undefined;
  const { loadPullDiff } = await import('../publish/pull-diff.js');
  const cancelled = once(signal, 'abort').then(() => undefined);
  return Promise.race([loadPullDiff(workflow.github, workflow.target, workspace), cancelled]).catch(
    (error: unknown) => {
      log.warning(`The pull request's diff could not be read: ${explainFailure(error, 'pull-requests: write', false)}`);
      return undefined;
    },
  );
}
