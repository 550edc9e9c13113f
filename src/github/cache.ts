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
}

/** Keeps a text in the Actions cache, if the cache will have it. */
export async function saveText(key: string, text: string, access: CacheAccess): Promise<void> {
  await withCache(access, async (client) => {
    await writeFile(access.file, text, { flag: 'wx' });
    await client.saveCache([access.file], key);
  });
}

/** The newest text under the first of these key prefixes that has one. */
export function restoreText(prefixes: [string, ...string[]], access: CacheAccess): Promise<string | undefined> {
  return withCache(access, async (client) => {
    const found = await client.restoreCache([access.file], prefixes[0], prefixes);
    return found && readFile(access.file, 'utf8');
  });
}

async function withCache<T>({ file, log, signal }: CacheAccess, use: (client: Client) => Promise<T>) {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
  if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL)) return undefined;
  const printed: string[] = [];
  try {
    const client = await import('@actions/cache');
    await rm(file, { force: true });
    const working = divertingOutput(printed, () => use(client));
    return await Promise.race([working, pause(PATIENCE_MS, undefined, { signal, ref: false })]);
  } catch (error) {
    printed.push(messageOf(error));
    return undefined;
  } finally {
    // Signed addresses stand in its debug lines, and in its requests to mask them.
    for (const line of printed) if (!/^::(?:debug|add-mask)::/.test(line)) log.debug(`Cache: ${line.trim()}`);
    await rm(file, { force: true }).catch(() => {});
  }
}

/** The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes. */
async function divertingOutput<T>(printed: string[], work: () => Promise<T>): Promise<T> {
  const inside = new AsyncLocalStorage<true>();
  const { stdout } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean =>
    inside.getStore() ? printed.push(String(chunk)) > 0 : Boolean(Reflect.apply(write, stdout, [chunk, ...rest]));
  try {
    return await inside.run(true, work);
  } finally {
    stdout.write = write;
  }
}
