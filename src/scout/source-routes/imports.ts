import { posix } from 'node:path';
import { memo } from '../../base/memo.js';
import type { Project } from './project.js';

const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.mjs', '.vue', '.svelte', '.astro'];
const IMPORT =
  /\b(?:from|import|require|use|templateUrl:|styleUrls?:|layout:)\s{0,20}[([]?\s{0,20}['"]([^'"\n]{1,300})['"]/g;
const PATHS_ENTRY = /"([^"*\n]{1,100})\*"\s{0,20}:\s{0,20}\[\s{0,40}"([^"*\n]{0,200})\*"/g;

type Alias = [prefix: string, folder: string];
const USUAL_ALIASES: Alias[] = [
  ['$lib', 'src/lib'],
  ...['@/', '~/', '~~/', ''].flatMap((prefix) => ['src/', 'app/', ''].map((folder): Alias => [prefix, folder])),
];

export interface Imports {
  /** The project's file that `specifier` names when `file` imports it. */
  resolve(specifier: string, file: string): string | undefined;
  /** The project's files that a file imports. */
  of: (file: string) => Promise<string[]>;
}

export async function readImports(project: Project): Promise<Imports> {
  const aliases = [...(await configuredAliases(project)), ...USUAL_ALIASES];
  const components = project.dependsOn('nuxt') ? autoImported(project) : new Map<string, string>();

  function fileAt(path: string): string | undefined {
    const stem = path.replace(/\.jsx?$/, '');
    const endings = ENDINGS.flatMap((ending) => [stem + ending, `${path}/index${ending}`]);
    return [path, ...endings].find((candidate) => project.files.has(candidate));
  }

  function resolve(specifier: string, file: string): string | undefined {
    if (specifier.startsWith('.')) return fileAt(posix.join(posix.dirname(file), specifier));
    return aliases
      .filter(([prefix]) => specifier.startsWith(prefix))
      .map(([prefix, folder]) => fileAt(posix.join(folder, specifier.slice(prefix.length))))
      .find(Boolean);
  }

  const of = memo(async (file: string) => {
    const text = await project.read(file);
    const imported = [...text.matchAll(IMPORT)].flatMap(([, specifier = '']) => resolve(specifier, file) ?? []);
    const used = [...text.matchAll(/<([\w-]+)/g)].flatMap(([, tag = '']) => components.get(lettersOf(tag)) ?? []);
    return [...new Set([...imported, ...used])];
  });
  return { resolve, of };
}

/** A tsconfig may hold comments, so its `paths` are picked out rather than parsed. */
async function configuredAliases({ read }: Project): Promise<Alias[]> {
  const configs = await Promise.all(['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json'].map(read));
  return configs.flatMap((text) => {
    const base = /"baseUrl"\s{0,20}:\s{0,20}"([^"\n]{0,200})"/.exec(text)?.[1] ?? '.';
    const entries = [...text.matchAll(PATHS_ENTRY)].slice(0, 100);
    return entries.map(([, prefix = '', folder = '']): Alias => [prefix, posix.join(base, folder)]);
  });
}

/** Nuxt lets a template use `components/cart/Total.vue` as `<CartTotal>` with no import. */
function autoImported({ files }: Project): Map<string, string> {
  return new Map(
    [...files].flatMap((file) => {
      const name = /^(?:app\/|src\/)?components\/(.*)\.vue$/.exec(file)?.[1];
      return name
        ? [posix.basename(name), name.replace(/\/index$/, '')].map((tag) => [lettersOf(tag), file] as const)
        : [];
    }),
  );
}

function lettersOf(name: string): string {
  return name.replace(/[/_-]/g, '').toLowerCase();
}
