import { join } from 'node:path';
import { z } from 'zod';
import { usageSchema } from '../../findings/usage.js';
import { readJson } from '../../system/read-file.js';
import { writeJson } from '../files.js';

const PLAY_FILE = 'play.json';

/** Something that Outrider told the author. `listed` stands in the summary alone, and `criterion` is one that is not met. */
const postSchema = z.object({
  id: z.string(),
  kind: z.enum(['inline', 'listed', 'criterion']),
  source: z.string(),
  rule: z.string(),
  text: z.string(),
  place: z.object({ path: z.string(), line: z.int(), endLine: z.int() }).optional(),
  /** For an app: where it was seen, and the finding's whole evidence, in which a key's markers are looked for. */
  routes: z.array(z.string()).optional(),
  evidence: z.string().optional(),
});
export type Post = z.infer<typeof postSchema>;

/** What was new to the author after one round. It knows nothing of the gold. */
const outcomeSchema = z.object({
  posted: z.array(postSchema),
  held: z.array(postSchema),
  /** Ids that were called fixed, and those that count as dismissed by now. */
  closed: z.array(z.string()),
  dismissed: z.array(z.string()),
  /** The share of the diff, by risk, or of an app's routes, that was examined. */
  coverage: z.number().nullable(),
  /** The report's `stop`, if it was not complete. */
  shortfall: z.string().optional(),
  usage: usageSchema,
  seconds: z.number(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const playSchema = z.object({
  version: z.literal(1),
  /** Of all that decides what it does. The gold is no part of that, so new gold costs no new play. */
  fingerprint: z.string(),
  /** `stopped` by a cap on the whole eval, or an interruption. Only a `played` one is kept for the next time. */
  state: z.enum(['played', 'stopped', 'error']),
  reason: z.string().optional(),
  rounds: z.array(outcomeSchema),
});
/** One case, played once by one arm. */
export type Play = z.infer<typeof playSchema>;

/** Thrown when the eval as a whole must end, which says nothing of the play. */
export class Stopped extends Error {}

export const CAP_REACHED = 'A cap on the whole eval was reached.';

export function keptPlay(folder: string, fingerprints: readonly string[]): Play | undefined {
  const play = readJson(join(folder, PLAY_FILE), playSchema);
  return play?.state === 'played' && fingerprints.includes(play.fingerprint) ? play : undefined;
}

export function keepPlay(folder: string, play: Play): void {
  writeJson(join(folder, PLAY_FILE), play);
}
