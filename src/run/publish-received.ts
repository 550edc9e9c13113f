import { join, resolve } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import { blockingFindings } from '../findings/gate.js';
import { FIXED_FIELDS, reportSchema } from '../findings/report.js';
import type { WorkflowEvent } from '../github/event.js';
import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget, Target } from '../github/target.js';
import { atHeadLines } from '../publish/head-lines.js';
import { earlierOf, loadHistory } from '../publish/history.js';
import { publish } from '../publish/publish.js';
import type { Published } from '../publish/publish.js';
import { loadPullDiff } from '../publish/pull-diff.js';
import { refusal } from '../publish/untrusted-report.js';
import { vetReport } from '../publish/vetted-report.js';
import { combineSettings } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import { failuresOf } from './conclusion.js';
import { NothingToDo } from './nothing-to-do.js';
import { OutputFolder } from './output-folder.js';
import { receiveArtifact, receiveFolder } from './receive-report.js';
import type { Received } from './receive-report.js';
import { pullsToPublishOn } from './publish-pulls.js';
import type { RunRequest, RunResult } from './request.js';
import { readTrustedConfig } from './trusted-config.js';
import { journalIn } from './run-records.js';
import { filesToPublish, writeReport } from './write-report.js';

export interface PublishRequest extends Pick<RunRequest, 'workspace' | 'log' | 'secrets' | 'clock' | 'signal'> {
  github: GitHub;
  event: WorkflowEvent;
  /** The inputs or flags, which win over the base branch's config file. */
  given: Partial<Settings>;
  /** Holds the report. Without it, the artifact is downloaded. */
  folder?: string;
}

export interface PublishResult extends RunResult {
  published: Published;
  settings: Settings;
}

interface Accepted extends Received {
  pull: PullRequestTarget;
  settings: Settings;
  notes: string[];
}

/** Posts the report of a run that could not post it, such as a fork's. Nothing of the pull request is run or checked out. */
export async function publishReceived(request: PublishRequest): Promise<PublishResult> {
  const { github, event, log, secrets, signal } = request;
  const accepted = await receive(request);
  const { pull, settings } = accepted;
  // The lines are the head's, whichever commit this job's own event names.
  const target: Target = { ...event.target, pull, sha: pull.headSha, ref: `refs/pull/${pull.number}/head` };
  const [history, diff] = await Promise.all([
    loadHistory(github, pull.number, settings.name),
    loadPullDiff(github, target, undefined),
  ]).catch((error: unknown) => {
    throw new SetupError(`The pull request could not be read: ${explainFailure(error, 'pull-requests: write')}`);
  });
  if (history.paused) throw new NothingToDo('Outrider is paused on this pull request');

  const vetted = vetReport(accepted.report, { ...accepted, entries: earlierOf(history).entries });
  const examined = accepted.report.run.commit;
  const findings = await atHeadLines(vetted.findings, { github, examined, head: pull.headSha, diff });
  const report = { ...vetted, findings };
  if (signal.aborted) throw new NothingToDo('the job was cancelled');

  const folder = OutputFolder.open(outFor(settings, request.folder), settings.name, event.job);
  writeReport(folder, report, settings.sarifAnchor ?? target.workflowPath, settings);
  const journal = journalIn(folder, report.run.id, request);
  const published = await publish({
    github,
    target,
    diff,
    history,
    report,
    settings,
    log,
    journal,
    secrets,
    ...filesToPublish(folder, report, settings),
    artifactUrl: accepted.url,
  });
  const blocking = blockingFindings(published.open, settings.failOn);
  return { report, folder: folder.path, published, blocking, failures: failuresOf(report.sources), settings };
}

/** The report may only choose among the pull requests that GitHub names. */
async function receive({ github, event, workspace, given, folder, secrets }: PublishRequest): Promise<Accepted> {
  let origin = 'the run';
  for (const pull of await pullsToPublishOn(github, event)) {
    // Whatever the workspace holds may have come from the other job, so its config file counts as a fork's.
    const base = { sha: pull.baseSha, fork: true };
    const config = await readTrustedConfig({ github, workspace, named: given.config, base });
    const settings = combineSettings(config.settings, given);
    for (const secret of secretValues(settings, {})) secrets.add(secret);
    const received = await (folder === undefined
      ? receiveArtifact(github, event, settings.name)
      : receiveFolder(github, event, settings.name, folder));
    origin = received.origin;
    if (received.report.shard) throw refusal(origin, 'it holds one shard of a run. Join the shards with "merge" first');
    if (received.report.run.pull !== pull.number || received.report.run.head !== pull.headSha) continue;
    // Redacted before any text is cut short, which could leave half a secret.
    const report = reportSchema.parse(secrets.redactData(received.report, FIXED_FIELDS));
    return { ...received, report, pull, settings, notes: config.note ? [config.note] : [] };
  }
  throw refusal(origin, "its report was not made for the pull request's current head");
}

/** Opening the output folder empties it, which must not happen to the one that was given. */
function outFor({ out }: Settings, given: string | undefined): string {
  return given !== undefined && resolve(given) === resolve(out) ? join(out, 'published') : out;
}
