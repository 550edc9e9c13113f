import { z } from 'zod';
import { findingSchema } from '../../findings/finding.js';
import type { Settings } from '../../settings/settings.js';

/** Names the file with a `LaneSetup`. A server that is given one serves the lanes of a run. */
export const LANE_SETUP_VARIABLE = 'OUTRIDER_LANE_SETUP';

/** How many sessions a server keeps open, and so how many lanes it serves. */
export const MOST_SESSIONS = 16;

export interface LaneSetup {
  settings: Settings;
  url: string;
  workspace: string;
  changedLines: [path: string, lines: number[]][];
  /** Findings that the run has already, and that need no second picture. */
  knownIds: string[];
}

/** Where in a result's `_meta` its `News` is. */
export const NEWS_KEY = 'outrider/news';

/** What a tool call means for the run. The run keeps it at once, so a server that dies loses nothing. */
export const newsSchema = z.object({
  /** New, or filed again. */
  findings: z.array(findingSchema),
  pages: z.array(z.object({ route: z.string(), acted: z.boolean() })),
  /** The page that a dying tab or browser took from under this call. */
  lost: z.string().optional(),
  isUnchanged: z.boolean(),
  isRefused: z.boolean().optional(),
  held: z.array(
    z.object({
      method: z.string(),
      url: z.string(),
      referer: z.string().optional(),
      reason: z.enum(['write', 'not-own', 'third-party', 'never-request', 'intercepted', 'socket']),
    }),
  ),
});
export type News = z.infer<typeof newsSchema>;
