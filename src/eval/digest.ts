import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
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
    if (stats?.isFile()) hash.update(readFileSync(path));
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
