import { createHash } from 'node:crypto';
import type { Hash } from 'node:crypto';
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Of some data, and of the files at or below these paths. `skips` is asked about each name below them. */
export function digestOf(
  data: unknown,
  paths: readonly string[],
  skips: (name: string) => boolean = () => false,
): string {
  const hash = createHash('sha256').update(JSON.stringify(data));
  function add(path: string): void {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) addFile(hash, path);
    if (!stats?.isDirectory()) return;
    const entries = readdirSync(path, { withFileTypes: true }).filter(
      (entry) => !entry.isSymbolicLink() && !skips(entry.name),
    );
    for (const name of entries.map((entry) => entry.name).sort()) {
      hash.update(name);
      add(join(path, name));
    }
  }
  for (const path of paths) add(path);
  return hash.digest('hex').slice(0, 16);
}

/** In pieces, because an app's folder may hold a file of any size. */
function addFile(hash: Hash, path: string): void {
  const chunk = Buffer.allocUnsafe(1 << 16);
  const file = openSync(path, 'r');
  try {
    for (let size; (size = readSync(file, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(file);
  }
}
