import { shortHash } from '../base/hash.js';
import { seal, unseal } from '../base/seal.js';
import { FIXED_FIELDS } from '../findings/report.js';
import { shardName } from '../findings/shard.js';
import type { SourceResult } from '../findings/source-result.js';
import { restoreText, saveText } from '../github/cache.js';
import { Memory, MEMORY_VERSION } from '../scout/claims/memory.js';
import type { MemoryData } from '../scout/claims/memory.js';
import { cacheAccess } from './cache-access.js';
import { parseMemory, readMemoryFile, writeMemoryFile } from './memory-file.js';
import type { Workflow } from './request.js';
import type { RunContext } from './supervise.js';

const CACHE_FILE = '.memory.json';

/** From the `memory` file or else, in a workflow, from the cache. What is lost or damaged gives an empty memory. */
export async function loadMemory(context: RunContext, workflow: Workflow | undefined): Promise<Memory> {
  const { settings, log } = context;
  const data = settings.memory ? readMemoryFile(settings.memory, log) : workflow && (await restore(workflow, context));
  return new Memory(context, data);
}

/** Adds what the scout has proved, and stores the memory where `loadMemory` looks. Never throws. */
export async function keepMemory(
  memory: Memory,
  result: SourceResult,
  context: RunContext,
  workflow: Workflow | undefined,
): Promise<void> {
  const { settings, secrets, log, pull } = context;
  if (result.status === 'failed') return;
  memory.learn(result);
  const data = secrets.redactData(memory.toData(), FIXED_FIELDS);
  if (settings.memory) return writeMemoryFile(settings.memory, data, log);
  if (!workflow || (data.claims.length === 0 && Object.keys(data.explored).length === 0)) return;
  // Whoever can open a pull request can read a branch's cache, and claims quote the app's pages.
  const text = settings.apiKey
    ? seal(JSON.stringify(data), settings.apiKey)
    : JSON.stringify(pull ? data : { ...data, claims: [] });
  const { runId, runAttempt } = workflow.target;
  // An entry cannot be replaced, so each run has a key of its own.
  await saveText(`${prefixOf(workflow, context)}${runId}-${runAttempt}`, text, cacheAccess(context, CACHE_FILE));
}

async function restore(workflow: Workflow, context: RunContext): Promise<MemoryData | undefined> {
  const { apiKey } = context.settings;
  const stored = await restoreText([prefixOf(workflow, context)], cacheAccess(context, CACHE_FILE));
  const reading = parseMemory((stored && apiKey ? unseal(stored, apiKey) : stored) ?? '');
  return reading && 'data' in reading ? reading.data : undefined;
}

function prefixOf({ step }: Workflow, { settings }: RunContext): string {
  const { name, apiKey, shard } = settings;
  const owner = shortHash(name, step, apiKey ? 'sealed' : 'plain', ...(shard ? [shardName(shard)] : []));
  return `outrider-memory-${MEMORY_VERSION}-${owner}-`;
}
