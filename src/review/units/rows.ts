import { truncate } from '../../base/text.js';
import type { ChangedFile } from '../../change/change.js';
import type { DiffLine } from '../../diff/patch.js';
import type { Tokenize } from './tokens.js';

const LONGEST_LINE = 1000;
const MARKS = { context: ' ', added: '+', removed: '-' };

export const isChanged = ({ kind }: DiffLine) => kind !== 'context';
export const oldSide = (rows: readonly DiffLine[]) =>
  rows.filter(({ kind }) => kind !== 'added').map(({ text }) => text);
export const newSide = (rows: readonly DiffLine[]) =>
  rows.filter(({ kind }) => kind !== 'removed').map(({ text }) => text);
export const shownLength = ({ text }: DiffLine) => Math.min(text.length, LONGEST_LINE);

/** The whole file, with its removed lines in place. */
export function wholeFile({ hunks }: ChangedFile, head: string): DiffLine[] {
  const lines = head.split('\n');
  if (lines.at(-1) === '') lines.pop();
  const rows: DiffLine[] = [];
  let [oldLine, newLine] = [1, 1];
  const fillTo = (end: number) => {
    while (newLine < end)
      rows.push({ kind: 'context', text: lines[newLine - 1] ?? '', oldLine: oldLine++, newLine: newLine++ });
  };
  for (const row of hunks.flatMap((hunk) => hunk.lines)) {
    fillTo(row.newLine);
    rows.push(row);
    if (row.kind !== 'added') oldLine++;
    if (row.kind !== 'removed') newLine++;
  }
  fillTo(lines.length + 1);
  return rows;
}

export function onlyReformats(rows: readonly DiffLine[], tokenize: Tokenize): boolean {
  const [before, after] = [oldSide(rows), newSide(rows)];
  if (before.length === 0 || after.length === 0) return rows.every(({ text }) => text.trim() === '');
  const [old, current] = [tokenize(before), tokenize(after)];
  return old.length === current.length && old.every((token, index) => token === current[index]);
}

/** Turns each stretch of changed lines that only reformats into context. */
export function withoutReformatting(rows: readonly DiffLine[], tokenize: Tokenize): DiffLine[] {
  return splitWhere(rows, (row, previous) => isChanged(row) !== isChanged(previous)).flatMap((stretch) =>
    stretch.some(isChanged) && onlyReformats(stretch, tokenize)
      ? stretch.filter(({ kind }) => kind === 'added').map((row): DiffLine => ({ ...row, kind: 'context' }))
      : stretch,
  );
}

export function splitWhere<T>(items: readonly T[], startsGroup: (item: T, previous: T) => boolean): T[][] {
  const groups: T[][] = [];
  let previous: T | undefined;
  for (const item of items) {
    if (previous === undefined || startsGroup(item, previous)) groups.push([]);
    groups.at(-1)?.push(item);
    previous = item;
  }
  return groups;
}

/** Numbered lines, with `...` where lines of the head are left out. */
export function render(rows: readonly Pick<DiffLine, 'kind' | 'text' | 'newLine'>[]): string {
  const width = String(rows.at(-1)?.newLine ?? 1).length;
  const lines: string[] = [];
  let next: number | undefined;
  for (const { kind, text, newLine } of rows) {
    if (kind !== 'removed') {
      if (next !== undefined && newLine > next) lines.push('...');
      next = newLine + 1;
    }
    const number = kind === 'removed' ? '' : String(newLine);
    lines.push(`${number.padStart(width)} ${MARKS[kind]} ${truncate(text, LONGEST_LINE)}`.trimEnd());
  }
  return lines.join('\n');
}
