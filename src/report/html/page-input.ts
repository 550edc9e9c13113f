import type { Replay } from '../../findings/replay.js';
import type { Report } from '../../findings/report.js';
import type { Past } from '../../rounds/past-rounds.js';

/** All that the run page is drawn from. */
export interface PageInput extends Past {
  /** Absent while the run goes on, and after one that was killed. */
  report: Report | undefined;
  replay: Replay | undefined;
  /** Reads a file of the output folder, such as a screenshot or a lane's log. */
  read(path: string): Uint8Array | undefined;
  /** Whether to show prompts, tool results, log text and absolute paths. */
  details: boolean;
  /** Only from `view`. */
  live?: Live | undefined;
}

/** The page asks `stateUrl` for `{ revision }` now and then, and takes in the page anew when that has changed. */
export interface Live {
  revision: string;
  stateUrl: string;
  /** An empty POST to it stops the run. */
  stopUrl: string;
  /** `gone`: the run has no end, and its process is dead. `waiting`: no run has begun in the folder. */
  state: 'waiting' | 'running' | 'stopping' | 'ended' | 'gone';
}
