import { z } from 'zod';
import { coverageSchema } from './coverage.js';
import { findingSchema, SOURCES } from './finding.js';
import { fixSchema } from './fix.js';
import { forecastSchema } from './forecast.js';
import { EARLY_STOPS } from './halts.js';
import { lanesSchema } from './lanes.js';
import { playtestSchema } from './playtest.js';
import { reviewSchema } from './review.js';
import { mergedShardSchema, shardRecordSchema } from './shard.js';
import { shownSchema } from './shown.js';
import { usageSchema } from './usage.js';
import { verificationSchema } from './verification.js';

export const REPORT_VERSION = 1;

export const statusSchema = z.enum(['complete', 'partial', 'failed']);
export type Status = z.infer<typeof statusSchema>;

const stopSchema = z.enum(['done', 'routes', ...EARLY_STOPS, 'could-not-start']);
export type Stop = z.infer<typeof stopSchema>;

export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };

const sourceOutcomeSchema = z.object({
  source: z.enum(SOURCES),
  status: statusSchema,
  stop: stopSchema,
  /** Why it failed, and the fix. */
  error: z.string().optional(),
  /** It went away for good during the run. What was found stands, and the run is no pass. */
  lost: z.enum(['app', 'browser']).optional(),
  /** Only in the report of one shard: none of the source's work fell to it. */
  idle: z.literal(true).optional(),
});
export type SourceOutcome = z.infer<typeof sourceOutcomeSchema>;

export const reportSchema = z.object({
  version: z.literal(REPORT_VERSION),
  status: statusSchema,
  stop: stopSchema,
  run: z.object({
    id: z.string(),
    name: z.string(),
    startedAt: z.iso.datetime(),
    seconds: z.number(),
    /** The app's address. */
    url: z.string().optional(),
    /** The commit in the workspace, to which the line numbers of locations belong. */
    commit: z.string().optional(),
    /** The pull request's number, and the head that was examined. */
    pull: z.int().optional(),
    head: z.string().optional(),
  }),
  /** Only in the report of one shard. */
  shard: shardRecordSchema.optional(),
  /** Only in the report of `merge`: one for each shard of the matrix. */
  shards: z.array(mergedShardSchema).optional(),
  /** Each source that was asked to run. */
  sources: z.array(sourceOutcomeSchema),
  findings: z.array(findingSchema),
  /** Ids of findings that the `ignore` setting hid. They are neither open nor fixed. */
  ignored: z.array(z.string()).default([]),
  coverage: coverageSchema,
  /** By source, hashes of what it has examined in this change so far, most important first. The ledger keeps them. */
  marks: z.partialRecord(z.enum(SOURCES), z.array(z.string().regex(/^[0-9a-f]{8}$/))).optional(),
  review: reviewSchema.optional(),
  /** Only in the report of `show`, which has no sources and no findings. */
  shown: shownSchema.optional(),
  /** Only in the report of `fix`, whose findings are those of the run before it. */
  fix: fixSchema.optional(),
  lanes: lanesSchema.optional(),
  playtest: playtestSchema.optional(),
  verify: verificationSchema.optional(),
  /** What a reader should know about how the run was set up. */
  notes: z.array(z.string()).default([]),
  usage: usageSchema,
  /** What past runs foretold of this one, if there were enough. */
  forecast: forecastSchema.optional(),
});
export type Report = z.infer<typeof reportSchema>;

/** A shard that had nothing to do has not found the change to be sound. */
export function isIdleShard({ shard, sources }: Pick<Report, 'shard' | 'sources'>): boolean {
  return shard !== undefined && sources.every(({ idle }) => idle);
}

/** Fields that Outrider spells itself. Redacting a secret that happens to be one of their words would break them. */
export const FIXED_FIELDS: ReadonlySet<string> = new Set(
  'id into by level name source rule severity proof change status stop state kind action channel viewport screenshot test verdict transcript video onBase outcome patch'.split(
    ' ',
  ),
);
