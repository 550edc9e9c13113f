import { groupBy } from '../../base/group.js';
import type { DiffLine } from '../../diff/patch.js';
import { byLine, outlineOf } from './outline.js';
import type { Definition } from './outline.js';
import { isChanged, newSide } from './rows.js';

/** The lines of one definition, or top-level lines, on both sides of a change. */
export interface Piece {
  before?: Definition;
  after?: Definition;
  rows: DiffLine[];
}

/** Deals a whole file's lines out to the definitions that hold them. Every changed line ends up in one piece. */
export async function piecesOf(path: string, rows: readonly DiffLine[]): Promise<Piece[]> {
  const outline = await outlineOf(path, newSide(rows).join('\n'));
  const owners = byLine(outline);

  // The old side is parsed without the definitions that no change touches, which is most of the work saved.
  const written = rows.filter((row) => isChanged(row) || row.text.trim() !== '');
  const near = written.filter((_, index) => written.slice(Math.max(0, index - 1), index + 2).some(isChanged));
  const touched = new Set(near.map(({ newLine }) => owners[newLine]));
  const counts = (owner: Definition | undefined) => !owner || owner.isContainer || touched.has(owner);
  const oldLines = rows
    .filter(({ kind }) => kind !== 'added')
    .map(({ text, newLine }) => (counts(owners[newLine]) ? text : ''));

  const kept = rows.filter(({ newLine }) => counts(owners[newLine]));
  return deal(kept, await outlineOf(path, oldLines.join('\n')), outline.filter(counts));
}

function deal(rows: readonly DiffLine[], old: readonly Definition[], current: readonly Definition[]): Piece[] {
  const [oldOwners, owners] = [byLine(old), byLine(current)];
  const successors = pairUp(old, current);

  // A definition whose name is gone was renamed, if lines of its own live on under a name that is new.
  const paired = new Set(successors.values());
  for (const { kind, text, oldLine, newLine } of rows) {
    const [from, to] = [oldOwners[oldLine], owners[newLine]];
    if (kind !== 'context' || !from || !to || successors.has(from) || paired.has(to)) continue;
    if (from.isContainer !== to.isContainer || (!to.isContainer && !/\w{4}|\w\W{1,9}\w/.test(text))) continue;
    successors.set(from, to);
    paired.add(to);
  }

  const topLevel: Piece = { rows: [] };
  const pieces = new Map<Definition | undefined, Piece>(current.map((after) => [after, { after, rows: [] }]));
  const oldPieces = new Map<Definition | undefined, Piece>();
  for (const before of old)
    oldPieces.set(before, Object.assign(pieces.get(successors.get(before)) ?? { rows: [] }, { before }));

  for (const row of rows) {
    const [from, to] = [oldPieces.get(oldOwners[row.oldLine]) ?? topLevel, pieces.get(owners[row.newLine]) ?? topLevel];
    if (row.kind === 'removed') from.rows.push(row);
    else if (row.kind === 'added' || from === to) to.rows.push(row);
    else {
      // Git matched lines of different definitions, most often a closing brace.
      from.rows.push({ ...row, kind: 'removed' });
      to.rows.push({ ...row, kind: 'added' });
    }
  }
  return [...new Set([topLevel, ...pieces.values(), ...oldPieces.values()])];
}

/** By name. Overloads are paired by signature first, and what is left by order. */
function pairUp(old: readonly Definition[], current: readonly Definition[]): Map<Definition, Definition> {
  const successors = new Map<Definition, Definition>();
  const keys = [({ symbol, signature }: Definition) => `${symbol}\n${signature}`, ({ symbol }: Definition) => symbol];
  for (const keyOf of keys) {
    const paired = new Set(successors.values());
    const waiting = groupBy(current.filter((other) => !paired.has(other)).reverse(), keyOf);
    for (const definition of old.filter((other) => !successors.has(other))) {
      const successor = waiting.get(keyOf(definition))?.pop();
      if (successor) successors.set(definition, successor);
    }
  }
  return successors;
}
