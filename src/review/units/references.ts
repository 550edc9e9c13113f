import { posix } from 'node:path';
import type { Scope } from './scope.js';
import type { Declared } from './unit.js';

/** For each name in some code, what stands before its dot: `''` for nothing, `?` for an expression. */
export type Uses = Map<string, Set<string>>;

const SELF = new Set(['this', 'self', 'Self', 'cls', 'super']);
const CONSTRUCTORS = new Set(['constructor', '__init__', 'initialize']);
/** Methods that every collection, string or client has. */
const EVERYDAY = new Set(
  'get set has add put post delete remove clear push pop append insert update find filter map each keys values items size length len join split read write open close send run call apply next then new from parse format string tostring equals error name id type'.split(
    ' ',
  ),
);
const NAME_OR_NOISE = /\/\/.*|(?<![\w"'])# .*|"[^"\n{]*"|(?<!\w)'[^'\n{]*'|(?<![\w$])[A-Za-z_$][\w$]*/g;
const CONSTANT =
  /^(?:(?:export|pub) )?(?:const|let|var|static) (\w+)|^\s{0,8}(?:(?:[a-z]{3,9} ){1,4}[\w<>]{1,40} )?([A-Z][A-Z\d_]{2,60})\s?[:=]/;

export function usesIn(code: string): Uses {
  const uses: Uses = new Map();
  let previous = { name: '', end: -1 };
  for (const { 0: name, index } of code.matchAll(NAME_OR_NOISE)) {
    if (!/^[\w$]/.test(name)) continue;
    const lead = code.slice(Math.max(0, index - 2), index);
    const isMember = lead === '::' || (lead.endsWith('.') && lead !== '..');
    const qualifier = isMember ? (index - previous.end <= 2 && !/[)\]]/.test(lead) ? previous.name : '?') : '';
    uses.set(name, (uses.get(name) ?? new Set<string>()).add(qualifier));
    previous = { name, end: index + name.length };
  }
  return uses;
}

export function constantsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    const match = line.includes('require(') ? null : CONSTANT.exec(line);
    return match?.[1] ?? match?.[2] ?? [];
  });
}

/** A compound or long name is unlikely to mean two things in one repository. */
export function isDistinctive(name: string): boolean {
  return !EVERYDAY.has(name.toLowerCase()) && (name.length >= 9 || /[a-z][A-Z]|[^_]_[^_]/.test(name));
}

/** A constructor is called by its class's name. */
export function asCalled(declared: Declared): Declared {
  const { name, owner } = declared;
  return owner && (CONSTRUCTORS.has(name) || name === owner) ? { name: owner } : declared;
}

/** Whether a name, written in `from` after one of these qualifiers, can mean what `to` declares. */
export function refersTo(from: Scope, qualifiers: ReadonlySet<string>, to: Scope, declared: Declared): boolean {
  if (from.family !== to.family || !from.family) return false;
  for (const qualifier of qualifiers) {
    const reaches = declared.owner
      ? reachesMember(from, qualifier, to, declared.name, declared.owner)
      : reachesName(from, qualifier, to, declared.name);
    if (reaches) return true;
  }
  return false;
}

export function sharesPackage(from: Scope, folder: string): boolean {
  return (from.family === 'go' || from.family === 'java') && from.folder === folder;
}

function reachesName(from: Scope, qualifier: string, to: Scope, name: string): boolean {
  if (from.path === to.path || sharesPackage(from, to.folder)) return qualifier === '';
  const source = from.origins.get(qualifier || name);
  if (source !== undefined) {
    // A file nearby may only pass a distinctive name on, and a folder's index any name.
    const nearby = isDistinctive(name) && to.path.startsWith(`${posix.dirname(source)}/`);
    return nearby || to.path.startsWith(`${source}.`) || to.path.startsWith(`${source}/`);
  }
  const imported = from.imports.has(to.module);
  if (qualifier) return from.imports.has(qualifier) && (qualifier === to.module || (imported && isDistinctive(name)));
  // Ruby loads constants without being asked to.
  if (from.family === 'ruby') return imported || isDistinctive(name) || /^[A-Z]/.test(name);
  if (from.imports.has(name)) return imported || isDistinctive(name);
  return imported && from.imports.has('*') && from.family !== 'script';
}

function reachesMember(from: Scope, qualifier: string, to: Scope, name: string, owner: string): boolean {
  const sameFile = from.path === to.path;
  const knowsOwner = sameFile || from.types.has(owner) || from.imports.has(to.module);
  const isTypeName = /^[A-Z]/.test(name) && from.family !== 'go';
  if (qualifier === '')
    return (
      knowsOwner &&
      (isTypeName || ((from.family === 'java' || from.family === 'ruby') && (sameFile || isDistinctive(name))))
    );
  if (SELF.has(qualifier)) return sameFile || from.types.has(owner);

  const [variable, type] = [qualifier.replaceAll('_', '').toLowerCase(), owner.toLowerCase()];
  if (variable === type) return knowsOwner || !EVERYDAY.has(name.toLowerCase());
  // In Go, `fmt.Errorf` is the package's function, whatever methods of that name stand nearby.
  if (from.family === 'go' && from.imports.has(qualifier) && !type.includes(variable)) return false;
  const resembles = variable.length > 2 && (type.includes(variable) || variable.includes(type));
  if (EVERYDAY.has(name.toLowerCase())) return knowsOwner && resembles;
  return knowsOwner || sharesPackage(from, to.folder) || (resembles && isDistinctive(name));
}
