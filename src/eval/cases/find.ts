import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { CASE_FILE, readCase } from './case.js';
import type { Case } from './case.js';
import { goldenCases } from './golden.js';
import type { Importing } from './import-pull.js';

/** A case that has been found. Whatever is wrong with it shows when it is loaded, and stops no other. */
export interface Listing {
  /** Safe as a folder's name. */
  name: string;
  /** Known without loading, which may take a download. */
  needsModel?: true;
  load(): Case | Promise<Case>;
}

/** Each path is a case, a folder of cases, or a file of golden comments. */
export function findCases(paths: readonly string[], importing: Importing & { into: string }): Listing[] {
  const taken = new Set<string>();
  return paths
    .flatMap((given) => listingsAt(given, importing))
    .map((listing) => {
      const wanted = listing.name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 80);
      let name = wanted;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}-${copy}`;
      taken.add(name.toLowerCase());
      return { ...listing, name };
    });
}

function listingsAt(given: string, importing: Importing & { into: string }): Listing[] {
  const path = resolve(given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new SetupError(`${given} does not exist. Name a folder of cases, or a file of golden comments.`);
  const inFile = (file: string): Listing => ({ name: basename(dirname(file)), load: () => readCase(file) });
  if (stats.isFile()) return /\.ya?ml$/i.test(path) ? [inFile(path)] : goldenCases(path, importing);
  const own = caseFileIn(path);
  if (own) return [inFile(own)];

  const entries = readdirSync(path)
    .sort()
    .map((name) => join(path, name));
  const listings = entries.flatMap((entry) => {
    const file = caseFileIn(entry) ?? (existsSync(join(entry, 'round-1')) && join(entry, CASE_FILE));
    return file ? [inFile(file)] : [];
  });
  const golden = listings.length === 0 ? entries.filter((entry) => /\.json$/i.test(entry)) : [];
  listings.push(...golden.flatMap((file) => goldenCases(file, importing)));
  if (listings.length > 0) return listings;
  throw new SetupError(`${given} holds no ${CASE_FILE}, nor does a folder in it. "outrider eval import" makes a case.`);
}

function caseFileIn(folder: string): string | undefined {
  return [CASE_FILE, 'case.yaml'].map((name) => join(folder, name)).find((file) => existsSync(file));
}
