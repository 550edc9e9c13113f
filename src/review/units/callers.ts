import type { Match } from '../../change/change.js';
import { asCalled, isDistinctive, refersTo, usesIn } from './references.js';
import { isTest } from './risk.js';
import { scopeOf } from './scope.js';
import { closeness, excerpt } from './sources.js';
import type { Source, Sources } from './sources.js';
import type { RelatedCode, Unit } from './unit.js';

const MOST_CALLERS = 4;
const MOST_CANDIDATES = 24;
const REACH = 6;
/** Comments, imports, and the lone names of an import that spans lines. */
const NOT_A_CALL = /^(?:\/\/|\/\*|\*|#|(?:import|from|use|pub use|package)\b|export (?:\*|\{)|[\w$]+,?$)|\brequire\(/;

interface Mention extends Match {
  qualifiers: Set<string>;
}

/** By fingerprint, the places that use what a unit declares, or used to declare. */
export async function callersOf(units: readonly Unit[], sources: Sources): Promise<Map<string, RelatedCode[]>> {
  const names = new Set(units.flatMap(({ declares }) => declares.map((declared) => asCalled(declared).name)));
  const mentions = await mentionsOf(names, units, sources);

  const callers = new Map<string, RelatedCode[]>();
  for (const unit of units) {
    const isOwn = ({ path, line }: Match) =>
      path === unit.path && line >= unit.startLine && line <= unit.endLine && /^ *\d/m.test(unit.text);
    // A caller that still imports the old path is the one most worth seeing.
    const scopes = [unit.path, unit.oldPath ?? []].flat().map((path) => scopeOf(path, ''));
    const candidates = unit.declares.map(asCalled).flatMap((declared) =>
      (mentions.get(declared.name) ?? []).flatMap((mention) => {
        const source = sources.get(mention.path);
        const calls =
          source &&
          !isOwn(mention) &&
          scopes.some((scope) => refersTo(source.scope, mention.qualifiers, scope, declared));
        return calls ? [{ mention, source, name: declared.name }] : [];
      }),
    );
    const found = new Map<string, RelatedCode>();
    for (const { mention, source, name } of mostTelling(candidates, unit.path)) {
      const caller = await callerAt(source, mention.line, name, sources);
      const key = `${mention.path}\n${caller?.symbol}`;
      if (caller && !found.has(key)) found.set(key, caller);
      if (found.size === MOST_CALLERS) break;
    }
    callers.set(unit.fingerprint, [...found.values()]);
  }
  return callers;
}

async function mentionsOf(
  names: Set<string>,
  units: readonly Unit[],
  sources: Sources,
): Promise<Map<string, Mention[]>> {
  const mentions = new Map<string, Mention[]>();
  // Searched apart, so that a name found everywhere cannot use up the matches of the telling ones.
  for (const distinctive of [true, false]) {
    const group = new Set([...names].filter((name) => isDistinctive(name) === distinctive));
    const matches = (await sources.mentions(group, units)).filter(({ text }) => !NOT_A_CALL.test(text.trim()));
    await sources.load(matches.map(({ path }) => path));
    for (const match of matches) {
      for (const [name, qualifiers] of usesIn(match.text)) {
        const mention = { ...match, qualifiers };
        if (group.has(name) && !mentions.get(name)?.push(mention)) mentions.set(name, [mention]);
      }
    }
  }
  return mentions;
}

/** The product before its tests, calls before other uses, one from each file before a second, and near before far. */
function mostTelling<T extends { mention: Mention; name: string }>(candidates: readonly T[], path: string): T[] {
  const seen = new Set<string>();
  return candidates
    .map((candidate) => {
      const { mention, name } = candidate;
      const isCall = mention.text.includes(`${name}(`) || mention.text.includes(`<${name}`);
      const cost = (isTest(mention.path) ? 400 : 0) + (isCall ? 0 : 200) + (seen.has(mention.path) ? 100 : 0);
      seen.add(mention.path);
      return { candidate, cost: cost - closeness(path, mention.path) };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_CANDIDATES)
    .map(({ candidate }) => candidate);
}

async function callerAt(
  source: Source,
  line: number,
  name: string,
  sources: Sources,
): Promise<RelatedCode | undefined> {
  const around = (await sources.outline(source)).findLast(
    ({ startLine, endLine }) => startLine <= line && line <= endLine,
  );
  if (around?.name === name) return undefined;
  const from = Math.max(around?.line ?? 1, line - REACH);
  const to = Math.min(around?.endLine ?? Infinity, line + REACH);
  const text = excerpt(source, Math.min(from, line), to, around?.line);
  return { relation: 'caller', path: source.scope.path, line, ...(around && { symbol: around.symbol }), text };
}
