import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';

/** By absolute path, what changes whenever the file is written. */
export type Stamps = ReadonlyMap<string, string>;

/** The files that the patterns name. A folder stands for the XML and TAP files in it. */
export async function findReports(folder: string, patterns: readonly string[]): Promise<Stamps> {
  const paths = await Promise.all(patterns.map((pattern) => matching(folder, pattern)));
  return new Map([...new Set(paths.flat())].sort().map((path) => [path, stampOf(path)]));
}

export function writtenSince(before: Stamps, now: Stamps): string[] {
  return [...now].flatMap(([path, stamp]) => (before.get(path) === stamp ? [] : path));
}

async function matching(folder: string, pattern: string): Promise<string[]> {
  const path = resolve(folder, pattern);
  const found = statOf(path);
  if (found && !found.isDirectory()) return [path];
  const wanted = found ? '**/*.{xml,tap}' : pattern.replaceAll('\\', '/');
  const matched = await glob(wanted, {
    cwd: found ? path : folder,
    absolute: true,
    dot: true,
    caseSensitiveMatch: !found,
    expandDirectories: false,
    // A link is listed so that it can be refused by name, but only where the search cannot wander off through it.
    followSymbolicLinks: !wanted.includes('**'),
    ignore: wanted.includes('node_modules') ? [] : ['**/node_modules/**', '**/.git/**'],
  });
  return matched.map((file) => resolve(file));
}

function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : '';
}

function statOf(path: string) {
  try {
    return lstatSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
