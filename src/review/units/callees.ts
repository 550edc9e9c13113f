import { posix } from 'node:path';
import { groupBy } from '../../base/group.js';
import { familyOf } from './languages.js';
import type { Definition } from './outline.js';
import { asCalled, isDistinctive, refersTo, sharesPackage, usesIn } from './references.js';
import { moduleOf } from './scope.js';
import type { Scope } from './scope.js';
import { closeness, excerpt } from './sources.js';
import type { Source, Sources } from './sources.js';
import type { RelatedCode, Unit } from './unit.js';

const MOST_CALLEES = 4;
const MOST_FILES = 30;
const MOST_LINES = 30;
const DECLARES = /\b(?:function|def|func|fn|class|const) (?:self\.)?([\w$]+)/;

/** By fingerprint, the definitions that a unit calls. Those that its changed lines call come first. */
export async function calleesOf(units: readonly Unit[], sources: Sources): Promise<Map<string, RelatedCode[]>> {
  const callers = units.flatMap((unit) => {
    const scope = sources.get(unit.path)?.scope;
    return scope ? [{ unit, scope, calls: callsIn(unit) }] : [];
  });
  const names = callers.flatMap(({ calls }) => [...calls.keys()].filter(isDistinctive));
  const declaring = groupBy(await sources.mentions(names, units), ({ text }) => DECLARES.exec(text)?.[1]);
  const filesDeclaring = (name: string) =>
    declaring
      .get(name)
      ?.slice(0, MOST_FILES)
      .map(({ path }) => path) ?? [];
  const files = await sources.paths();
  const [byModule, byFolder] = [groupBy(files, moduleOf), groupBy(files, (path) => posix.dirname(path))];

  const plans = callers.map(({ unit, scope, calls }) => {
    const nearestFirst = (paths: string[]) => paths.sort((a, b) => closeness(unit.path, b) - closeness(unit.path, a));
    const paths = [
      unit.path,
      ...nearestFirst([...calls.keys()].flatMap(filesDeclaring)),
      ...nearestFirst([...scope.imports].flatMap((word) => byModule.get(word)?.slice(0, MOST_FILES) ?? [])),
      ...(scope.family === 'ruby' ? [...scope.types].flatMap((type) => byModule.get(snakeCase(type)) ?? []) : []),
      ...(sharesPackage(scope, scope.folder) ? (byFolder.get(scope.folder) ?? []) : []),
    ].filter((path) => familyOf(path) === scope.family);
    return { unit, scope, calls, paths: [...new Set(paths)].slice(0, MOST_FILES) };
  });
  await sources.load(plans.flatMap(({ paths }) => paths));

  const callees = new Map<string, RelatedCode[]>();
  for (const { unit, scope, calls, paths } of plans) {
    const candidates = paths.flatMap((path) => sources.get(path) ?? []);
    const found: RelatedCode[] = [];
    for (const [name, qualifiers] of calls) {
      const callee = await define({ name, qualifiers, scope, unit }, candidates, sources);
      if (callee && found.push(callee) === MOST_CALLEES) break;
    }
    callees.set(unit.fingerprint, found);
  }
  return callees;
}

function callsIn({ path, text, declares }: Unit): Map<string, Set<string>> {
  const lines = text.split('\n');
  const code = [
    ...lines.filter((line) => /^ *\d+ \+/.test(line)),
    ...lines.filter((line) => /^ *\d+ {2}/.test(line)),
  ].join('\n');
  const called = new Set(
    [...code.matchAll(/(?<![\w$])([\w$]+)[(<!]|<([A-Z]\w*)/g)].map((match) => match[1] ?? match[2]),
  );
  const uses = usesIn(code);
  for (const { name } of declares) uses.get(name)?.delete('');
  // Ruby calls without brackets.
  return new Map(
    [...uses].filter(
      ([name, { size }]) => size > 0 && (called.has(name) || (familyOf(path) === 'ruby' && /^[a-z_]/.test(name))),
    ),
  );
}

interface Call {
  name: string;
  qualifiers: Set<string>;
  scope: Scope;
  unit: Unit;
}

async function define(call: Call, candidates: readonly Source[], sources: Sources): Promise<RelatedCode | undefined> {
  const { name, qualifiers, scope, unit } = call;
  for (const source of candidates.filter(({ text }) => text.includes(name))) {
    const { path } = source.scope;
    const isCalled = ({ name: own, owner, symbol }: Definition) => {
      const declared = own === undefined ? undefined : asCalled({ name: own, owner });
      const isItself = path === unit.path && symbol === unit.symbol;
      return declared?.name === name && !isItself && refersTo(scope, qualifiers, source.scope, declared);
    };
    const matching = (await sources.outline(source)).filter(isCalled);
    const definition = matching.find(({ isContainer }) => !isContainer) ?? matching[0];
    if (!definition) continue;
    const { symbol, line, startLine, endLine } = definition;
    const from = Math.max(startLine, line - MOST_LINES / 3);
    const to = Math.min(endLine, from + MOST_LINES - 1);
    return { relation: 'callee', path, line, symbol, text: excerpt(source, from, to) + (to < endLine ? '\n...' : '') };
  }
  return undefined;
}

/** Ruby finds `LineItem` in `line_item.rb` with no import. */
function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase();
}
