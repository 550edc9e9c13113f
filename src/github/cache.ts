import { AsyncLocalStorage } from 'node:async_hooks';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import type { Log } from '../base/log.js';
import { messageOf } from '../base/setup-error.js';

/** The client would retry a failing service for minutes. */
const PATIENCE_MS = 15_000;

type Client = typeof import('@actions/cache');

export interface CacheAccess {
  /** Where the text passes through. An entry is found only by the very path that it was saved with. */
  file: string;
  log: Log;
  signal: AbortSignal;
  /** How long to wait, if less than usual. */
  patienceMs?: number;
}

/** Keeps a text in the Actions cache, if the cache will have it. */
export async function saveText(key: string, text: string, access: CacheAccess): Promise<void> {
  await withCache(access, async (client) => {
    await writeFile(access.file, text, { flag: 'wx' });
    await client.saveCache([access.file], key);
  });
}

/** The newest text under the first of these key prefixes that has one. */
export async function restoreText(prefixes: [string, ...string[]], access: CacheAccess): Promise<string | undefined> {
  return (await lookUpText(prefixes, access))?.text;
}

/** The same, but tells a miss, which has no `text`, from a cache that did not answer, which gives undefined. */
export function lookUpText(
  prefixes: [string, ...string[]],
  access: CacheAccess,
): Promise<{ text?: string } | undefined> {
  return withCache(access, async (client, printed) => {
    const found = await client.restoreCache([access.file], prefixes[0], prefixes);
    if (found) return { text: await readFile(access.file, 'utf8') };
    // The client gives the same answer when it may not read, and reports a failure only by printing it.
    if (/^(?:none|write-only)$/i.test(process.env.ACTIONS_CACHE_MODE?.trim() ?? '')) return undefined;
    return printed.some((line) => /^::(?:warning|error)\b/.test(line)) ? undefined : {};
  });
}

async function withCache<T>(
  { file, log, signal, patienceMs = PATIENCE_MS }: CacheAccess,
  use: (client: Client, printed: readonly string[]) => Promise<T>,
) {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
  if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL) || patienceMs <= 0) return undefined;
  const printed: string[] = [];
  const tidy = () => rm(file, { force: true }).catch(() => {});
  const work = async () => {
    const client = await import('@actions/cache');
    await rm(file, { force: true });
    // An answer that comes too late still writes its file.
    return divertingOutput(printed, () => use(client, printed)).finally(tidy);
  };
  try {
    return await Promise.race([pause(patienceMs, undefined, { signal, ref: false }), work()]);
  } catch (error) {
    printed.push(messageOf(error));
    return undefined;
  } finally {
    // Signed addresses stand in its debug lines, and in its requests to mask them.
    for (const line of printed) if (!/^::(?:debug|add-mask)::/.test(line)) log.debug(`Cache: ${line.trim()}`);
    await tidy();
  }
}

let diverted: AsyncLocalStorage<string[]> | undefined;

/**
 * The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes.
 * The diversion stays in place, because a call that was given up on goes on printing, and may outlast a later one.
 */
function divertingOutput<T>(printed: string[], work: () => Promise<T>): Promise<T> {
  if (!diverted) {
    diverted = new AsyncLocalStorage();
    const { stdout } = process;
    const write = stdout.write.bind(stdout);
    stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean =>
      Boolean(diverted?.getStore()?.push(String(chunk)) ?? Reflect.apply(write, stdout, [chunk, ...rest]));
  }
  return diverted.run(printed, work);
}
