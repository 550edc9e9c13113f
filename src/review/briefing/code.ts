import { groupBy } from '../../base/group.js';
import { listSome } from '../../base/text.js';
import { fitting, section } from '../../model/fence.js';
import type { ReviewSession } from '../session.js';
import type { Task } from '../tasks.js';
import { holds } from '../units/unit.js';
import type { RelatedCode, Unit } from '../units/unit.js';

const RELATED_ROOM = 12_000;
const LATEST_ROOM = 8000;
const OTHERS_ROOM = 600;

export function nameOf({ path, symbol }: Pick<Unit, 'path' | 'symbol'>): string {
  return symbol ? `${path} (${symbol})` : path;
}

export function showUnit(unit: Unit, label?: string): string {
  const renamed = unit.oldPath ? `, renamed from ${unit.oldPath}` : '';
  return `## ${label ? `${label}: ` : ''}${nameOf(unit)}${renamed}\n${unit.text}`;
}

/** What is new about a unit that an earlier round has reviewed. */
export function historyOf({ novelty, newLines, neighbourChanged }: Task): string {
  if (novelty === 'new' || novelty === 'unchanged') return '';
  const causes = [
    ...(newLines.length > 0 ? [`these lines are new: ${listSome(newLines.map(String), 20)}`] : []),
    ...(novelty === 'trimmed' ? ['lines were removed from it or reordered, or comments edited'] : []),
    ...(neighbourChanged ? ['a caller or callee changed'] : []),
  ];
  return `was reviewed before. In the latest push, ${causes.join(', and ')}.`;
}

/** Without this, a guard or a caller that the change moves or updates elsewhere looks forgotten. */
export function showOthers({ units }: ReviewSession, shown: readonly Unit[]): string {
  const files = groupBy(
    units.filter((unit) => !shown.includes(unit)),
    ({ path }) => path,
  );
  const lines = [...files].map(([path, own]) => {
    const symbols = [...new Set(own.flatMap(({ symbol }) => symbol ?? []))];
    return nameOf({ path, symbol: listSome(symbols, 6) });
  });
  const fits = lines.join('').length <= OTHERS_ROOM;
  return section(
    'The pull request also changes, among others:',
    fitting(fits ? lines : [...files.keys()], OTHERS_ROOM).join('\n'),
  );
}

/** The callers and callees of these units. Those that the latest push changed come first, with their diff. */
export async function showRelated(
  session: ReviewSession,
  shown: readonly Unit[],
  tasks: readonly Task[],
): Promise<string> {
  const lists = await session.related(shown);
  // Each unit's best excerpt goes before any unit's second best.
  const excerpts = lists
    .flatMap((list) => list.map((excerpt, rank) => ({ excerpt, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ excerpt }) => excerpt)
    .filter((excerpt) => !shown.some((unit) => holds(unit, excerpt)));
  const edited = session.known.size === 0 ? [] : tasks.filter(({ unit }) => !session.known.has(unit.fingerprint));
  const editOf = (excerpt: RelatedCode) => edited.find(({ unit }) => holds(unit, excerpt))?.unit;

  const latest = [...new Set(excerpts.flatMap((excerpt) => editOf(excerpt) ?? []))];
  const diffs = fitting(
    latest.map((unit) => showUnit(unit, 'changed in the latest push')),
    LATEST_ROOM,
  );
  const others = withoutRepeats(excerpts.filter((excerpt) => diffs.length < latest.length || !editOf(excerpt))).map(
    (excerpt) => `## ${excerpt.relation}: ${nameOf(excerpt)}\n${excerpt.text}`,
  );
  const text = [...diffs, ...fitting(others, RELATED_ROOM)].join('\n\n');
  return section('Callers and callees, found by name:', text);
}

/** Leaves out an excerpt whose lines the earlier ones show, as when one function both calls a unit and is called by another. */
function withoutRepeats(excerpts: readonly RelatedCode[]): RelatedCode[] {
  const shown = new Set<string>();
  return excerpts.filter(({ path, text }) => {
    const lines = text.split('\n').map((line) => `${path}:${line.trim()}`);
    const isNew = lines.some((line) => !shown.has(line));
    for (const line of lines) shown.add(line);
    return isNew;
  });
}
