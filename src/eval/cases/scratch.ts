import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTemporary } from '../../system/busy-files.js';
import { plainGit } from '../stand-in/plain-git.js';

/** Lends a folder that goes when the work is done. */
export async function withScratch<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'outrider-eval-'));
  try {
    return await work(folder);
  } finally {
    await removeTemporary(folder);
  }
}

export function withBareRepository<T>(work: (store: string) => T | Promise<T>): Promise<T> {
  return withScratch((store) => {
    plainGit(store, ['init', '--quiet', '--bare', '--template=']);
    mkdirSync(join(store, 'objects/info'), { recursive: true });
    return work(store);
  });
}
