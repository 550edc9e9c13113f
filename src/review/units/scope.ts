import { posix } from 'node:path';
import { familyOf } from './languages.js';
import type { Family } from './languages.js';

/** What a file can see, as far as its text tells. */
export interface Scope {
  path: string;
  folder: string;
  family: Family | undefined;
  /** What others write to import it. */
  module: string;
  /** The words of its import statements. */
  imports: ReadonlySet<string>;
  /** For a name that a script imports by a relative path, that path from the root, without its extension. */
  origins: ReadonlyMap<string, string>;
  /** Its capitalised words, which name the types that it knows. */
  types: ReadonlySet<string>;
}

const IMPORT =
  /^(?:import|from|use|pub use|mod|require|require_relative|include|extend)\b|\brequire\(|\bimport\(|^export (?:\*|\{)/;
const FOLDER_MODULES = new Set(['index', '__init__', 'mod', 'lib']);
const RELATIVE = /['"](\.\.?(?:\/[^'"]{0,300})?)['"]/;

export function scopeOf(path: string, text: string): Scope {
  const [folder, family] = [posix.dirname(path), familyOf(path)];
  const imports = new Set<string>();
  const origins = new Map<string, string>();
  for (const statement of family ? importsIn(text) : []) {
    for (const word of statement.match(/[\w$-]+|\*/g) ?? []) imports.add(word);
    const relative = family === 'script' ? RELATIVE.exec(statement) : null;
    if (!relative?.[1]) continue;
    const origin = posix.join(folder, relative[1]).replace(/(?:\/index)?(?:\.[cm]?[jt]sx?)?\/?$/, '');
    if (origin !== '.')
      for (const name of statement.slice(0, relative.index).match(/[\w$]+/g) ?? []) origins.set(name, origin);
  }
  return { path, folder, family, module: moduleOf(path), imports, origins, types: new Set(text.match(/\b[A-Z]\w+/g)) };
}

export function moduleOf(path: string): string {
  const [stem = ''] = posix.basename(path).split('.');
  return FOLDER_MODULES.has(stem) || path.endsWith('.go') ? posix.basename(posix.dirname(path)) : stem;
}

function importsIn(text: string): string[] {
  const statements: string[][] = [];
  let open = false;
  for (const line of text.split('\n')) {
    if (open) {
      statements.at(-1)?.push(line);
      open = !/[)}]/.test(line);
    } else if (IMPORT.test(line.trimStart())) {
      statements.push([line]);
      open = /^(?:import|from|use|pub|export)\b/.test(line) && /[({]$/.test(line.trimEnd());
    }
  }
  return statements.map((lines) => lines.join(' '));
}
