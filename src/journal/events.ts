import { z } from 'zod';

export const JOURNAL_FILE = 'journal.jsonl';
export const JOURNAL_VERSION = 1;

export const OUTCOMES = ['passed', 'failed', 'stopped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What an attempt may record between its `begin` and its `end`. */
export const RECORD_TYPES = [
  'prompt',
  'model-turn',
  'model-error',
  'tool-call',
  'restart',
  'findings-dropped',
  'page',
  'link',
  'held',
  'sighting',
  'replay',
] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

/** Any type and any data fit, so that a later release's events are told from damage. */
export const eventSchema = z.object({
  version: z.literal(JOURNAL_VERSION),
  time: z.iso.datetime({ offset: true }),
  run: z.string(),
  part: z.string(),
  attempt: z.int().positive(),
  type: z.string(),
  data: z.custom<Record<string, unknown>>((data) => typeof data === 'object' && data !== null).default({}),
});
export type JournalEvent = z.infer<typeof eventSchema>;
