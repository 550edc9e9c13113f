import { unzipSync } from 'fflate';
import { TO_FIRST_MISTAKE } from '../base/first-mistake.js';
import { SetupError } from '../base/setup-error.js';
import { oneLine, truncate } from '../base/text.js';
import { REPORT_VERSION, reportSchema } from '../findings/report.js';
import type { Report } from '../findings/report.js';

export const REPORT_FILE = 'report.json';
export const MOST_REPORT_BYTES = 16 * 1024 * 1024;
/** Inflating takes time in proportion to this, whatever size the zip declares. */
const MOST_PACKED_BYTES = MOST_REPORT_BYTES / 4;
/** As many as code scanning keeps. */
const MOST_FINDINGS = 5000;

/** Takes report.json out of a zip, and nothing else. `origin` names the zip in messages. */
export function unzipReport(zip: Uint8Array, origin: string): Uint8Array {
  let found = false;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (name !== REPORT_FILE || found) return false;
        found = true;
        return size <= MOST_PACKED_BYTES && originalSize <= MOST_REPORT_BYTES;
      },
    });
  } catch {
    throw refusal(origin, 'it is not a readable zip file');
  }
  const report = files[REPORT_FILE];
  if (!report) throw found ? tooLarge(origin) : refusal(origin, `it holds no ${REPORT_FILE}`);
  return report;
}

/** Checks a report's shape and size. What it says is still only a claim. */
export function parseReport(bytes: Uint8Array, origin: string): Report {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw refusal(origin, `its ${REPORT_FILE} is not JSON`);
  }
  const { version, findings } = (data ?? {}) as Record<string, unknown>;
  if (typeof version === 'number' && version !== REPORT_VERSION) {
    throw refusal(origin, `its report is of version ${version}. Use one version of Outrider in both workflows`);
  }
  if (Array.isArray(findings) && findings.length > MOST_FINDINGS) {
    throw refusal(origin, `its report has more than ${MOST_FINDINGS} findings`);
  }
  const { data: report, error } = reportSchema.safeParse(data, TO_FIRST_MISTAKE);
  if (!report) {
    const problem = `${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`;
    throw refusal(origin, `its ${REPORT_FILE} is not an Outrider report (${truncate(oneLine(problem), 200)})`);
  }
  if (report.sources.length === 0) throw refusal(origin, 'its report names nothing that ran');
  return report;
}

export function tooLarge(origin: string): SetupError {
  return refusal(origin, `its ${REPORT_FILE} is too large`);
}

export function refusal(origin: string, cause: string): SetupError {
  return new SetupError(`Nothing was posted from ${origin}: ${cause}.`);
}
