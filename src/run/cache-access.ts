import { join, relative } from 'node:path';
import type { CacheAccess } from '../github/cache.js';
import type { RunContext } from './supervise.js';

export type CacheContext = Pick<RunContext, 'settings' | 'log' | 'signal'>;

/** Through a file of this name in the output folder. Its path is relative where it can be, since workspaces differ. */
export function cacheAccess({ settings, log, signal }: CacheContext, name: string): CacheAccess {
  const path = join(settings.out, name);
  const fromHere = relative('.', path);
  return { file: fromHere.startsWith('..') ? path : fromHere, log, signal };
}
