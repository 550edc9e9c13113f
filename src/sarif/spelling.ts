import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../base/group.js';

const folded = (name: string) => name.normalize().toLowerCase();

/**
 * Spells a path as the files under `root` are spelt. A tool on Windows or macOS may write another letter case, or an
 * accent as two characters, which names the same file there. Undefined if no file fits, or several do.
 */
export function respeller(root: string): (path: string) => string | undefined {
  const listings = new Map<string, ReadonlyMap<string, string[]>>();

  function namesIn(folder: string): ReadonlyMap<string, string[]> {
    const names = listings.get(folder) ?? groupBy(listing(folder), folded);
    listings.set(folder, names);
    return names;
  }

  return (path) => {
    let found = root;
    for (const part of path.split(/[\\/]/)) {
      const alike = namesIn(found).get(folded(part)) ?? [];
      const name = alike.length === 1 ? alike[0] : alike.find((own) => own.normalize() === part.normalize());
      if (name === undefined) return undefined;
      found = join(found, name);
    }
    return found;
  };
}

function listing(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
