import { systemClock } from '../base/clock.js';
import type { Secrets } from '../base/secrets.js';
import { SetupError } from '../base/setup-error.js';
import type { WorkflowEvent } from '../github/event.js';
import type { GitHub } from '../github/github.js';
import type { Target } from '../github/target.js';
import type { RunRequest } from '../run/request.js';
import { readTrustedConfig } from '../run/trusted-config.js';
import { withCredentials } from '../settings/credentials.js';
import { combineSettings, readSettings } from '../settings/resolve.js';
import { secretValues } from '../settings/secret-values.js';
import type { Settings } from '../settings/settings.js';
import type { WorkflowLog } from './workflow-log.js';

/** One `uses:` step, before anything is asked of GitHub. */
export interface Step {
  event: WorkflowEvent;
  inputs: Partial<Settings>;
  github: GitHub;
  workspace: string;
  log: WorkflowLog;
  secrets: Secrets;
  signal: AbortSignal;
}

export interface Prepared {
  target: Target;
  settings: Settings;
  notes: string[];
}

/** Joins the step's inputs with the config file that can be trusted for this target. */
export async function prepare(step: Step, target: Target): Promise<Prepared> {
  const { event, inputs, github, workspace, log, secrets } = step;
  const baseSha = target.pull?.baseSha ?? event.queueBase;
  const base = baseSha === undefined ? undefined : { sha: baseSha, fork: target.pull?.fork ?? false };
  const config = await readTrustedConfig({ github, workspace, named: inputs.config, base });
  const settings = withCredentials(combineSettings(config.settings, deployedApp(event, inputs), inputs), process.env);
  for (const secret of secretValues(settings, {})) secrets.add(secret);
  const notes = config.note ? [config.note] : [];
  for (const note of notes) log.info(note);
  return { target, settings, notes };
}

/** `number`: which of the job's steps with this `name` it is. Only rounds are counted. */
export function requestOf(step: Step, { target, settings, notes }: Prepared, number = 1): RunRequest {
  const { event, github, workspace, log, secrets, signal } = step;
  const workflow = { github, target, job: event.job, step: number, requested: event.comment !== undefined };
  return { settings, workspace, notes, log, secrets, clock: systemClock, signal, workflow };
}

/** A preview takes the place of the app that the config file would build, test and start. */
function deployedApp({ deploymentUrl: url }: WorkflowEvent, inputs: Partial<Settings>): Partial<Settings> {
  if (url === undefined || (inputs.url ?? inputs.serve ?? inputs.start)) return {};
  if (url === '') throw new SetupError('The deployment gives no address. Set "url".');
  const preview = readSettings({ values: { url }, label: () => "The deployment's address" });
  return { ...preview, setup: undefined, start: undefined, serve: undefined, verify: [], reports: [] };
}
