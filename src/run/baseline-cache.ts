import { shortHash } from '../base/hash.js';
import { parseRecord, RECORD_VERSION, recordOf } from '../findings/baseline-record.js';
import type { BaselineRecord } from '../findings/baseline-record.js';
import type { SourceResult } from '../findings/source-result.js';
import { restoreText, saveText } from '../github/cache.js';
import { cacheAccess } from './cache-access.js';
import type { CacheContext } from './cache-access.js';
import type { Workflow } from './request.js';
import type { RunContext } from './supervise.js';

const CACHE_FILE = '.baseline.json';

export function isOnDefaultBranch({ target: { eventName, ref, defaultBranch } }: Workflow): boolean {
  return eventName === 'schedule' || (eventName === 'push' && ref === `refs/heads/${defaultBranch}`);
}

/** Keeps what the scout found on the default branch. */
export async function keepRecord(
  result: Pick<SourceResult, 'findings' | 'coverage'>,
  workflow: Workflow,
  context: CacheContext,
): Promise<void> {
  const { sha, runId, runAttempt } = workflow.target;
  // An entry cannot be replaced, so each run has a key of its own.
  const key = `${prefixOf(workflow, context)}${sha}-${runId}-${runAttempt}`;
  await saveText(key, JSON.stringify(recordOf(result, sha)), cacheAccess(context, CACHE_FILE));
}

/** The record of this commit, or else the newest. */
export async function findRecord(
  commit: string | undefined,
  workflow: Workflow,
  context: RunContext,
): Promise<BaselineRecord | undefined> {
  const prefix = prefixOf(workflow, context);
  const text = await restoreText([`${prefix}${commit ?? ''}`, prefix], cacheAccess(context, CACHE_FILE));
  return text === undefined ? undefined : parseRecord(text);
}

function prefixOf({ step }: Workflow, { settings }: CacheContext): string {
  return `outrider-baseline-${RECORD_VERSION}-${shortHash(settings.name, step)}-`;
}
