import { shortHash } from '../../base/hash.js';
import { count } from '../../base/text.js';
import type { ChangedFile } from '../../change/change.js';
import type { DiffLine } from '../../diff/patch.js';
import { editHash } from './fingerprint.js';
import { languageOf } from './languages.js';
import { outlineOf } from './outline.js';
import type { Definition } from './outline.js';
import { piecesOf } from './pieces.js';
import type { Piece } from './pieces.js';
import { constantsIn } from './references.js';
import { riskOf } from './risk.js';
import { isChanged, newSide, oldSide, onlyReformats, render, splitWhere, withoutReformatting } from './rows.js';
import { tokenizerFor } from './tokens.js';
import type { Tokenize } from './tokens.js';
import type { Declared, Unit } from './unit.js';
import { bounded, roomFor, windowsOf } from './windows.js';
import type { Window } from './windows.js';

/** A unit that has yet to be set beside the others. */
export interface UnitDraft extends Omit<Unit, 'fingerprint' | 'surroundings'> {
  hash: string;
}

const HUNK_CONTEXT = 5;
const SYMBOL_CONTEXT = 15;
const MOST_NAMES = 40;
const ONLY_CLOSES = /^[\s)\]};,]*$|^\s*end\s*$/;

/** Cuts one file's changes. Unless `rows` is the whole file, it is cut by hunks. */
export async function cutFile(file: ChangedFile, rows: DiffLine[], isWhole: boolean): Promise<UnitDraft[]> {
  const tokenize = tokenizerFor(file.path);
  const inHunks = file.hunks.flatMap(({ lines }) => lines);
  if (file.status === 'deleted') return [await deletedFile(file, inHunks, tokenize)];

  const pieces: Piece[] = isWhole ? await piecesOf(file.path, rows) : [{ rows }];

  const added = new Set(inHunks.filter(({ kind }) => kind === 'added').map(({ newLine }) => newLine));
  const removed = new Set(inHunks.filter(({ kind }) => kind === 'removed').map(({ oldLine }) => oldLine));
  const inDiff = ({ kind, oldLine, newLine }: DiffLine) =>
    kind !== 'context' && (kind === 'added' ? added.has(newLine) : removed.has(oldLine));

  return pieces
    .filter((piece) => piece.rows.some(isChanged))
    .flatMap((piece) =>
      windowsIn(piece, tokenize, languageOf(file.path) !== undefined)
        .filter(({ core }) => core.some(inDiff) || !isLoose(piece))
        .map((window) => draftOf(file, piece, window, tokenize, added)),
    )
    .sort((a, b) => a.startLine - b.startLine);
}

function isLoose({ before, after }: Piece): boolean {
  return (after ?? before)?.isContainer ?? true;
}

/** A route or a middleware is registered where it stands, so moving it is a change. */
function isReordered({ after, rows }: Piece): boolean {
  return !after?.name && rows.every(isChanged) && oldSide(rows).join('\n') === newSide(rows).join('\n');
}

function windowsIn(piece: Piece, tokenize: Tokenize, parsed: boolean): Window[] {
  const loose = isLoose(piece);
  if (!loose && isReordered(piece)) return bounded({ core: piece.rows, shown: piece.rows });
  const rows = piece.after || loose ? withoutReformatting(piece.rows, tokenize) : piece.rows;
  const matters = ({ core }: Window) =>
    !onlyReformats(core, tokenize) &&
    !(loose && parsed && core.filter(isChanged).every(({ text }) => ONLY_CLOSES.test(text)));

  if (loose) {
    const skips = (row: DiffLine, previous: DiffLine) =>
      row.newLine > previous.newLine + (previous.kind === 'removed' ? 0 : 1);
    return splitWhere(rows, skips)
      .flatMap((run) => windowsOf(run, HUNK_CONTEXT))
      .filter(matters)
      .flatMap(bounded);
  }
  const whole = { core: rows, shown: rows };
  if (!rows.some(isChanged) || !matters(whole)) return [];
  return roomFor(rows) === rows.length ? [whole] : windowsOf(rows, SYMBOL_CONTEXT).filter(matters).flatMap(bounded);
}

function draftOf(file: ChangedFile, piece: Piece, window: Window, tokenize: Tokenize, added: Set<number>): UnitDraft {
  const { before, after } = piece;
  const symbol = (after ?? before)?.symbol;
  const shown = withoutBlankEnds(window.shown);
  const atHead = shown.filter(({ kind }) => kind !== 'removed');
  const startLine = (atHead[0] ?? shown[0])?.newLine ?? 1;
  const changed = shown.filter(isChanged);
  // A part of a long definition makes little sense without the line that declares it.
  const heading = piece.rows.filter(
    ({ kind, newLine }) => kind !== 'removed' && newLine === after?.line && newLine < startLine,
  );
  const breaksCallers =
    before?.name !== undefined && (before.name !== after?.name || before.signature !== after.signature);
  return {
    path: file.path,
    ...(file.oldPath !== undefined && { oldPath: file.oldPath }),
    ...(symbol !== undefined && { symbol }),
    startLine,
    endLine: atHead.at(-1)?.newLine ?? startLine,
    changedLines: changed
      .filter(({ kind, newLine }) => kind === 'added' && added.has(newLine))
      .map(({ newLine }) => newLine),
    declares: declaredBy([after, before], isLoose(piece) ? changed : [], (after ?? before)?.name),
    risk: riskOf({ path: file.path, symbol, changed, breaksCallers }),
    hash: shortHash(symbol ?? '', editHash(tokenize(oldSide(window.core)), tokenize(newSide(window.core)))),
    text: render([...heading.map((row) => ({ ...row, kind: 'context' as const })), ...shown]),
  };
}

/** What matters about a deleted file is who still uses it, so one unit is enough however long it was. */
async function deletedFile({ path }: ChangedFile, rows: DiffLine[], tokenize: Tokenize): Promise<UnitDraft> {
  const outline = await outlineOf(path, oldSide(rows).join('\n'));
  const room = roomFor(rows);
  const rest = room < rows.length ? `\n... and ${count(rows.length - room, 'more removed line')}` : '';
  return {
    path,
    startLine: 1,
    endLine: 1,
    changedLines: [],
    declares: declaredBy(outline, rows),
    risk: riskOf({ path, changed: rows, breaksCallers: outline.length > 0 }),
    hash: editHash(tokenize(oldSide(rows)), []),
    text: render(rows.slice(0, room)) + rest,
  };
}

function declaredBy(definitions: readonly (Definition | undefined)[], loose: DiffLine[], owner?: string): Declared[] {
  const declared = new Map<string, Declared>();
  for (const definition of definitions) {
    if (definition?.name) declared.set(definition.name, { name: definition.name, owner: definition.owner });
  }
  for (const name of constantsIn(loose.map(({ text }) => text))) declared.set(name, { name, owner });
  return [...declared.values()].slice(0, MOST_NAMES);
}

function withoutBlankEnds(rows: DiffLine[]): DiffLine[] {
  const hasText = ({ text }: DiffLine) => text.trim() !== '';
  return rows.some(hasText) ? rows.slice(rows.findIndex(hasText), rows.findLastIndex(hasText) + 1) : rows;
}
