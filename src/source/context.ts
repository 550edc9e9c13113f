import type { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import type { Secrets } from '../base/secrets.js';
import type { SourceResult } from '../findings/source-result.js';
import type { ChangedLines } from '../git/changed-lines.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget, Target } from '../github/target.js';
import type { Journal } from '../journal/journal.js';
import type { Earlier } from '../rounds/earlier.js';
import type { Settings } from '../settings/settings.js';

export interface PullContext extends PullRequestTarget {
  github: GitHub;
  target: Target;
  /** False when the workspace holds something else, such as the default branch. Lines are then numbered as at the head. */
  checkedOut: boolean;
}

/** What a run hands to each source. */
export interface SourceContext {
  settings: Settings;
  /** The repository's root, or the current folder outside one. Locations are relative to it. */
  workspace: string;
  /** What the pull request changed; empty when there is none. */
  changedLines: ChangedLines;
  /** Present in a workflow that runs for a pull request. */
  pull?: PullContext;
  earlier: Earlier;
  log: Log;
  journal: Journal;
  clock: Clock;
  secrets: Secrets;
  /** Aborts when the run is cancelled. The source then returns what it has within two seconds. */
  signal: AbortSignal;
  /** The clock time at which this source's share of `max-minutes` ends. */
  deadline: number;
  /** Stores a file in the output folder, under a path such as `screenshots/3f9a1c07.png`. */
  saveFile(path: string, content: Uint8Array | string): Promise<void>;
  /** Tells the run how to read the result so far, which it uses if the source throws or does not stop in time. */
  keepPartial(read: () => SourceResult): void;
}
