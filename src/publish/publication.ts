import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import type { PullDiff } from '../diff/placement.js';
import type { Gated } from '../findings/gate.js';
import type { Report } from '../findings/report.js';
import type { GitHub } from '../github/github.js';
import type { Target } from '../github/target.js';
import type { Journal } from '../journal/journal.js';
import type { Past } from '../rounds/past-rounds.js';
import type { Settings } from '../settings/settings.js';
import type { History } from './history.js';

export interface PublishInput {
  github: GitHub;
  target: Target;
  /** Absent when there is no pull request, or its diff could not be read. */
  diff?: PullDiff | undefined;
  /** If it was read before the run, which spares reading it twice more. */
  history?: History | undefined;
  /** The sources ran without the earlier rounds, which could not be read then. */
  blind?: boolean;
  /** Validated, redacted and on disk. */
  report: Report;
  settings: Settings;
  outFolder: string;
  /** Outrider's own files, relative to `outFolder`. */
  files: readonly string[];
  /** The artifact that the report came from, if it did. No second one is uploaded. */
  artifactUrl?: string | undefined;
  log: Log;
  journal: Journal;
  secrets: Secrets;
  writeSummary(markdown: string): Promise<void>;
  /** Draws report.html again, with the rounds and with what the journal has gained. */
  writePage(past: Past): Promise<void>;
}

/** Plain text. */
export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  path?: string;
  line?: number;
}

export interface Published {
  /** What the gate judges: carried findings are in it, dismissed ones are not. */
  open: Gated[];
  /** Ids of the findings that someone has dismissed on the pull request. */
  dismissed?: string[];
  /** How many findings this run was the first to raise. */
  newFindings: number;
  /** Markdown for the job summary. */
  summary: string;
  annotations: Annotation[];
  artifactUrl?: string | undefined;
  /** One line for each destination that failed. */
  problems: string[];
}
