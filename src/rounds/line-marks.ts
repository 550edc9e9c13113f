import { groupBy } from '../base/group.js';
import { shortHash } from '../base/hash.js';
import type { Location } from '../findings/finding.js';
import { countBelow } from './code.js';
import { statementsOf } from './statements.js';
import type { Files } from './whereabouts.js';

/** A mark is six digits for a statement's text, then one for the statement before it and one for the one after. */
const TEXT_DIGITS = 6;
const NEIGHBOURHOODS = 256;

/** Lines of a file, both ends included. For a whole file, `endLine` may be `Infinity`. */
export type Lines = Pick<Location, 'path' | 'line' | 'endLine'>;

interface Marked {
  line: number;
  endLine: number;
  mark: string;
}

/**
 * Marks for the lines that a source has examined, in the order given: put the most important first, since the ledger
 * drops the tail when it is full. There is about one for each line. They do not depend on path, line number or
 * formatting, and can share a list with marks of other kinds.
 */
export function lineMarks(examined: readonly Lines[], files: Files): string[] {
  const marks = new Set<string>();
  for (const [text, copies] of groupBy(new Set(examined.flatMap(statementFinder(files))), textOf)) {
    for (const { mark } of copies.slice(0, NEIGHBOURHOODS)) {
      // Copies must stay countable, so one whose neighbours are alike too takes the next free mark.
      let free = parseInt(mark.slice(TEXT_DIGITS), 16);
      while (marks.has(withNeighbours(text, free))) free = (free + 1) % NEIGHBOURHOODS;
      marks.add(withNeighbours(text, free));
    }
  }
  return [...marks];
}

/**
 * Gives the test for `late`: whether all of a finding's lines were examined in an earlier round and have not changed.
 * `present` is everything in the source's view now, examined in this run or not, so that an added copy of an old line
 * can be told from the old line.
 */
export function lateTest(
  earlierMarks: ReadonlySet<string>,
  present: readonly Lines[],
  files: Files,
): (lines: Lines) => boolean {
  if (earlierMarks.size === 0) return () => false;
  const statementsOn = statementFinder(files);
  const known = groupBy(earlierMarks, (mark) => textOf({ mark }));
  const old = new Set<Marked>();
  for (const [text, copies] of groupBy(new Set(present.flatMap(statementsOn)), textOf)) {
    const marks = new Set(known.get(text));
    const waiting = new Set(copies);
    const unique = marks.size === 1 && copies.length === 1;
    for (const alike of [bothNeighbours, eitherNeighbour, () => unique]) {
      for (const copy of waiting) {
        const mark = [...marks].find((other) => alike(other, copy.mark));
        if (mark === undefined) continue;
        marks.delete(mark);
        waiting.delete(copy);
        old.add(copy);
      }
    }
  }
  return (lines) => {
    const statements = statementsOn(lines);
    return statements.length > 0 && statements.every((statement) => old.has(statement));
  };
}

function statementFinder(files: Files): (lines: Lines) => Marked[] {
  const read = new Map<string, { marked: Marked[]; starts: number[]; ends: number[] }>();
  return ({ path, line, endLine = line }) => {
    let file = read.get(path);
    if (!file) {
      const marked = markedStatements(files.get(path) ?? '');
      file = { marked, starts: marked.map((one) => one.line), ends: marked.map((one) => one.endLine) };
      read.set(path, file);
    }
    return file.marked.slice(countBelow(file.ends, line), countBelow(file.starts, endLine + 1));
  };
}

function markedStatements(source: string): Marked[] {
  const statements = statementsOf(source);
  const hashes = statements.map(({ text }) => shortHash(text));
  const digit = (index: number) => hashes[index]?.at(-1) ?? '0';
  return statements.map(({ line, endLine }, index) => ({
    line,
    endLine,
    mark: `${hashes[index]?.slice(0, TEXT_DIGITS)}${digit(index - 1)}${digit(index + 1)}`,
  }));
}

function textOf({ mark }: Pick<Marked, 'mark'>): string {
  return mark.slice(0, TEXT_DIGITS);
}

function withNeighbours(text: string, neighbours: number): string {
  return `${text}${neighbours.toString(16).padStart(2, '0')}`;
}

function bothNeighbours(a: string, b: string): boolean {
  return a === b;
}

function eitherNeighbour(a: string, b: string): boolean {
  return a.at(-2) === b.at(-2) || a.at(-1) === b.at(-1);
}
