import { renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { codeOf } from '../base/setup-error.js';

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 40, 150, 300, 500];

/** Moves a file over another. Windows refuses while either is open, as in a viewer or a virus scanner. */
export function replaceFile(draft: string, path: string): void {
  for (const wait of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return renameSync(draft, path);
    } catch (error) {
      if (!BUSY.includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(draft, path);
}

/** Never rejects: Windows keeps a folder that a process still uses, which is no reason to lose a run's results. */
export function removeTemporary(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}
