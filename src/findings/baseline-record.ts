import { z } from 'zod';
import { shortHash } from '../base/hash.js';
import { jsonIn } from '../base/lenient.js';
import { wouldShow } from './coverage.js';
import { needsOperating } from './finding.js';
import type { Finding } from './finding.js';
import type { SourceResult } from './source-result.js';

export const RECORD_VERSION = 1;

const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  commit: z.string(),
  ids: z.array(z.string()),
  /** Routes are hashed: whoever can open a pull request can read the cache. */
  examined: z.array(
    z.object({ rules: z.array(z.string()), operated: z.array(z.string()).optional(), places: z.array(z.string()) }),
  ),
});

/** What a run on the default branch leaves for pull requests to compare with. */
export type BaselineRecord = z.infer<typeof recordSchema>;

export function recordOf(
  { findings, coverage }: Pick<SourceResult, 'findings' | 'coverage'>,
  commit: string,
): BaselineRecord {
  return {
    version: RECORD_VERSION,
    commit,
    ids: findings.map(({ id }) => id),
    examined: coverage.examined.map(({ rules, operated, places }) => ({
      rules,
      operated,
      places: places.map((one) => shortHash(one)),
    })),
  };
}

export function parseRecord(text: string): BaselineRecord | undefined {
  return recordSchema.safeParse(jsonIn(text)).data;
}

/** A record of another commit than the base cannot show that a defect is new: a commit in between may have brought it. */
export function changeByRecord(finding: Finding, record: BaselineRecord, base: string | undefined): Finding['change'] {
  if (record.ids.includes(finding.id)) return 'existing';
  if (record.commit !== base || finding.proof === 'flaky') return 'unknown';
  const places = new Set(finding.routes.map((route) => shortHash(route)));
  const wasExamined = record.examined.some(
    (entry) =>
      wouldShow(entry, finding.rule, needsOperating(finding)) && entry.places.some((place) => places.has(place)),
  );
  return wasExamined ? 'new' : 'unknown';
}
