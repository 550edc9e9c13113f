import { join } from 'node:path';
import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { tryGit } from '../../git/git.js';
import { memo } from '../../base/memo.js';
import { readText } from '../../locate/source-file.js';

const MOST_FILES = 30_000;
const NOT_SOURCE =
  /(?:^|\/)(?:node_modules|__\w{1,20}__)\/|^(?:\.|(?:dist|build|out|coverage|tests?|e2e|cypress|examples?)\/)|\.(?:test|spec|cy|stories|d)\.\w{1,6}$/;

const names = z.record(z.string(), z.unknown()).optional();
const manifestSchema = z.object({ dependencies: names, devDependencies: names });

/** One package's own files. Paths start at its folder, with forward slashes. */
export interface Project {
  dependsOn(...packages: string[]): boolean;
  files: ReadonlySet<string>;
  /** Empty for a file that is missing, huge or a link. */
  read: (path: string) => Promise<string>;
}

/** Undefined unless the folder is a package that depends on one of `frameworks`. */
export async function openProject(folder: string, frameworks: readonly string[]): Promise<Project | undefined> {
  const read = memo(async (path: string) => (await readText(join(folder, path))) ?? '');
  const dependencies = dependenciesIn(await read('package.json'));
  const dependsOn = (...packages: string[]) => packages.some((name) => dependencies.has(name));
  if (!dependsOn(...frameworks)) return undefined;

  const listed = await listFiles(folder);
  const others = new Set(listed.flatMap((path) => (path.endsWith('/package.json') ? path.slice(0, -12) : [])));
  const own = listed.filter((path) => !NOT_SOURCE.test(path) && !foldersOf(path).some((above) => others.has(above)));
  return { dependsOn, read, files: new Set(own.sort().slice(0, MOST_FILES)) };
}

/** `a/` and `a/b/` for `a/b/c`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

function dependenciesIn(manifest: string): Set<string> {
  const { dependencies, devDependencies } = manifestSchema.safeParse(jsonIn(manifest)).data ?? {};
  return new Set(Object.keys({ ...dependencies, ...devDependencies }));
}

async function listFiles(folder: string): Promise<string[]> {
  const known = await tryGit(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  if (known) return known.split('\0').filter(Boolean);
  const { glob } = await import('tinyglobby');
  return glob('**', { cwd: folder, ignore: ['**/node_modules/**'], followSymbolicLinks: false, deep: 16 });
}
