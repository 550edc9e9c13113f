import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '../base/setup-error.js';
import type { Report } from '../findings/report.js';
import type { WorkflowEvent } from '../github/event.js';
import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { StoredArtifact } from '../github/runs.js';
import {
  MOST_REPORT_BYTES,
  parseReport,
  refusal,
  REPORT_FILE,
  tooLarge,
  unzipReport,
} from '../publish/untrusted-report.js';
import { NothingToDo } from './nothing-to-do.js';

const MOST_ARTIFACT_MB = 128;
const MOST_DOWNLOADS = 4;

/** A report that another job wrote. */
export interface Received {
  report: Report;
  /** Where it came from, in words. */
  origin: string;
  /** Where people find that job's files. */
  url: string;
}

/** The newest report with this name among the artifacts of the run that examined the pull request. */
export async function receiveArtifact(github: GitHub, event: WorkflowEvent, name: string): Promise<Received> {
  const artifacts = await github.artifactsNamed(runIdOf(event), name).catch(unreadable);
  for (const artifact of artifacts.slice(0, MOST_DOWNLOADS)) {
    const origin = `the artifact "${artifact.name}"`;
    if (artifact.expired) throw refusal(origin, 'it has expired. Run the workflow that made it again');
    const zip = await github.downloadArtifact(artifact, MOST_ARTIFACT_MB * 1024 * 1024).catch(unreadable);
    if (!zip) throw refusal(origin, `it is larger than ${MOST_ARTIFACT_MB} MB`);
    const report = parseReport(unzipReport(zip, origin), origin);
    // What looks like a suffix may be part of another job's name.
    if (artifact.name === name || report.run.name === name) return { report, origin, url: urlOf(event, artifact) };
  }
  const missing = `run ${runIdOf(event)} has no artifact named "${name}"`;
  if (event.upstream?.conclusion !== 'success') {
    throw new SetupError(`Nothing was posted: ${missing}. Its log says why Outrider left none.`);
  }
  throw new NothingToDo(`${missing}. Either Outrider had no work there, or the two workflows' "name" differs`);
}

/** The report in a folder to which an earlier step has downloaded the artifact. */
export async function receiveFolder(
  github: GitHub,
  event: WorkflowEvent,
  name: string,
  folder: string,
): Promise<Received> {
  const origin = `the folder ${folder}`;
  const path = join(folder, REPORT_FILE);
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile()) throw refusal(origin, `it holds no ${REPORT_FILE}. Download the artifact into it first`);
  if (stats.size > MOST_REPORT_BYTES) throw tooLarge(origin);
  const report = parseReport(await readFile(path), origin);
  // Without `actions: read` the run's own page will do as a link.
  const artifacts = await github.artifactsNamed(runIdOf(event), name).catch(() => []);
  return { report, origin, url: urlOf(event, artifacts.length === 1 ? artifacts[0] : undefined) };
}

function runIdOf({ upstream, target }: WorkflowEvent): number {
  return upstream?.id ?? Number(target.runId);
}

function urlOf(event: WorkflowEvent, artifact: StoredArtifact | undefined): string {
  const { serverUrl, owner, repo } = event.target;
  return `${serverUrl}/${owner}/${repo}/actions/runs/${runIdOf(event)}${artifact ? `/artifacts/${artifact.id}` : ''}`;
}

function unreadable(error: unknown): never {
  throw new SetupError(`The artifact could not be read: ${explainFailure(error, 'actions: read')}`);
}
