import { explainFailure } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { Store } from './store.js';
import type { ReadBlobs } from './tree.js';

const DOWNLOADS_AT_ONCE = 8;

export const NOT_FETCHED = "The commits could not be fetched with git, so the change was read through GitHub's API";

/** The blobs that cost no request. */
export async function atHand(store: Store, downloaded: Map<string, Buffer>, ids: readonly string[]) {
  const blobs = await store.blobs(ids);
  for (const id of ids) {
    const blob = downloaded.get(id);
    if (blob) blobs.set(id, blob);
  }
  return blobs;
}

interface Downloads {
  github: GitHub;
  store: Store;
  downloaded: Map<string, Buffer>;
  note: (gap: string) => void;
}

/** Reads blobs, and asks the API for at most `allowance` of them in all. */
export function downloader({ github, store, downloaded, note }: Downloads, allowance: number): ReadBlobs {
  let left = allowance;
  return async (ids) => {
    const blobs = await atHand(store, downloaded, ids);
    const lacking = [...new Set(ids)].filter((id) => !blobs.has(id));
    if (lacking.length > left) note(`${NOT_FETCHED}, and not every file could be read in full within its rate limit.`);
    const queue = lacking.slice(0, left);
    left -= queue.length;

    async function download() {
      for (let id = queue.shift(); id && !store.signal?.aborted; id = queue.shift()) {
        try {
          const blob = await github.readBlob(id);
          blobs.set(id, blob);
          downloaded.set(id, blob);
        } catch (error) {
          note(`${NOT_FETCHED}, where some files could not be read: ${explainFailure(error, 'contents: read')}`);
          queue.length = 0;
        }
      }
    }
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
    return blobs;
  };
}
