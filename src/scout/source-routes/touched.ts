import type { ChangedLines } from '../../git/changed-lines.js';
import type { Imports } from './imports.js';
import type { SourceRoute } from './pattern.js';

const LEVELS = 4;
const MOST_READ = 5000;

/** The routes that a change can show on, the most directly affected first. */
export async function touchedRoutes(
  routes: readonly SourceRoute[],
  imports: Imports,
  changed: ChangedLines,
): Promise<SourceRoute[]> {
  if (changed.size === 0) return [];
  const importers = await importersBelow(routes, imports);
  const distances = new Map([...changed.keys()].map((file) => [file, 0]));
  // A map also iterates over what is added meanwhile, which makes this a breadth-first search.
  for (const [file, distance] of distances) {
    for (const importer of distance < LEVELS ? (importers.get(file) ?? []) : []) {
      if (!distances.has(importer)) distances.set(importer, distance + 1);
    }
  }
  const distanceOf = ({ files, declared }: SourceRoute) =>
    declared && changed.get(declared.file)?.has(declared.line)
      ? 0
      : // The first file is the page itself, which goes before a layout that many share.
        Math.min(...files.map((file, index) => (distances.get(file) ?? Infinity) + (index === 0 ? 0 : LEVELS)));
  return routes
    .map((route) => ({ route, distance: distanceOf(route) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ route }) => route);
}

async function importersBelow(routes: readonly SourceRoute[], imports: Imports): Promise<Map<string, string[]>> {
  // A table of routes imports every page, so a page that imports it would seem to depend on them all.
  const tables = new Set(routes.map(({ declared }) => declared?.file));
  const levels = new Map(routes.flatMap(({ files }) => files.map((file) => [file, 0])));
  const importers = new Map<string, string[]>();
  let reads = 0;
  for (const [file, level] of levels) {
    if (level >= LEVELS || ++reads > MOST_READ) break;
    for (const imported of tables.has(file) ? [] : await imports.of(file)) {
      const known = importers.get(imported) ?? [];
      importers.set(imported, known);
      known.push(file);
      if (!levels.has(imported)) levels.set(imported, level + 1);
    }
  }
  return importers;
}
