import type { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import type { Gated } from '../findings/gate.js';
import type { Report } from '../findings/report.js';
import type { GitHub } from '../github/github.js';
import type { Target } from '../github/target.js';
import type { Published } from '../publish/publish.js';
import type { Settings } from '../settings/settings.js';

export interface Workflow {
  github: GitHub;
  target: Target;
  /** Tells this job from any other. */
  job: string;
  /** Which of the job's steps with this `name` it is, from 1. */
  step: number;
  /** A person asked for this run, so a pause does not stop it. */
  requested?: boolean;
}

export interface RunRequest {
  settings: Settings;
  workspace: string;
  /** What a reader should know about how the run was set up. */
  notes: string[];
  log: Log;
  secrets: Secrets;
  clock: Clock;
  signal: AbortSignal;
  workflow?: Workflow;
}

export interface RunResult {
  report: Report;
  folder: string;
  published?: Published;
  /** The findings that fail the gate. */
  blocking: Gated[];
  /** Why a source that was asked for examined nothing or lost its app, or the report was not written. */
  failures: string[];
}
