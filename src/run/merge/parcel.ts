import { z } from 'zod';
import { TO_FIRST_MISTAKE } from '../../base/first-mistake.js';
import { jsonIn } from '../../base/lenient.js';
import { oneLine, truncate } from '../../base/text.js';
import { REPORT_VERSION, reportSchema } from '../../findings/report.js';
import type { Report } from '../../findings/report.js';
import type { ShardRecord } from '../../findings/shard.js';
import { REPORT_FILE } from '../../publish/untrusted-report.js';

const versionSchema = z.object({ version: z.number() });

/** One shard's output folder. Another job wrote it, so it is outside data. */
export interface Parcel {
  /** Where it came from, in words. */
  origin: string;
  report: Report;
  shard: ShardRecord;
  /** Undefined for a file that it lacks, or that is not of a kind that Outrider writes. */
  read(file: string): Uint8Array | undefined;
}

/** What was given as a shard, and is left out. */
export interface Reject {
  origin: string;
  cause: string;
}

export function openParcel(origin: string, read: Parcel['read']): Parcel | Reject {
  const bytes = read(REPORT_FILE);
  if (!bytes) return { origin, cause: `it holds no ${REPORT_FILE} that can be read` };
  const data = jsonIn(new TextDecoder().decode(bytes));
  if (data === undefined) return { origin, cause: `its ${REPORT_FILE} is not JSON` };
  const version = versionSchema.safeParse(data).data?.version ?? REPORT_VERSION;
  if (version !== REPORT_VERSION) {
    return { origin, cause: `its report is of version ${version}. Use one version of Outrider in all jobs` };
  }
  const { data: report, error } = reportSchema.safeParse(data, TO_FIRST_MISTAKE);
  if (!report) {
    const problem = truncate(oneLine(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`), 200);
    return { origin, cause: `its ${REPORT_FILE} is not an Outrider report (${problem})` };
  }
  return report.shard
    ? { origin, report, shard: report.shard, read }
    : { origin, cause: 'its run had no `shard` setting' };
}
