import { isBinary } from './tree.js';
import type { ReadBlobs, TreeEntry } from './tree.js';

const BATCH_BYTES = 8 * 1024 * 1024;
const KEPT_BYTES = 24 * 1024 * 1024;

interface Batch {
  ids: Set<string>;
  bytes: number;
  blobs: Promise<Map<string, Buffer>>;
}

/** The text of a blob, or undefined if it is binary or out of reach. */
export type ReadText = (entry: TreeEntry) => Promise<string | undefined>;

/** Serves the reads that start together in a few batches, one after another, and keeps the first 24 MB. */
export function textReader(readBlobs: ReadBlobs): ReadText {
  const kept = new Map<string, string | undefined>();
  let keptBytes = 0;
  let open: Batch | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function startBatch(): Batch {
    const ids = new Set<string>();
    const blobs = queue
      .then(() => new Promise(setImmediate))
      .then(() => {
        if (open?.ids === ids) open = undefined;
        return readBlobs([...ids]);
      });
    queue = blobs.then(
      () => {},
      () => {},
    );
    return { ids, bytes: 0, blobs };
  }

  return async ({ id, size }) => {
    if (kept.has(id)) return kept.get(id);
    if (!open || open.bytes > BATCH_BYTES) open = startBatch();
    open.ids.add(id);
    open.bytes += size;
    const blob = (await open.blobs).get(id);
    if (!blob) return undefined;
    const text = isBinary(blob) ? undefined : blob.toString('utf8').replaceAll('\r\n', '\n');
    if (text === undefined || (keptBytes += size) <= KEPT_BYTES) kept.set(id, text);
    return text;
  };
}
