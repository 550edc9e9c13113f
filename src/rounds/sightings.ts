import { countBelow } from './code.js';
import type { Code, Span } from './code.js';
import { around, contextOf, NEAR } from './trace.js';
import type { Trace } from './trace.js';

/** How many tokens an edit may add to a finding's lines, beyond doubling them. */
const GROWTH = 24;

/** A place in today's code where an earlier finding may be. */
export interface Sighting extends Span {
  /** The text is the same, formatting aside. */
  intact: boolean;
  /** On how many sides the code next to it is the same. */
  sides: number;
  /** Higher is likelier. */
  score: number;
}

/** Where in this file the traced code may be now, likeliest first. `line` is where it was. */
export function sightingsIn(code: Code, trace: Trace, line: number): Sighting[] {
  const { length } = trace;
  if (length === 0) return [];
  const expected = code.span(line).from;
  const nearest = (positions: readonly number[]) => around(positions, countBelow(positions, expected));
  const copies = length > code.size ? [] : code.find(length, trace.text);
  const starts = nearest(code.find(NEAR, trace.before[0] ?? -1)).map((from) => from + NEAR);
  const ends = nearest(code.find(NEAR, trace.after[0] ?? -1));

  const spans = [
    ...around(copies, trace.copy).map((from) => ({ from, to: from + length })),
    ...starts.map((from) => ({ from, to: from + length })),
    ...ends.map((to) => ({ from: to - length, to })),
    ...starts.flatMap((from) => {
      const to = ends[countBelow(ends, from)];
      return to !== undefined && to - from <= 2 * length + GROWTH ? { from, to } : [];
    }),
  ];
  const distinct = new Map(spans.map((span) => [`${span.from} ${span.to}`, span]));
  const sameCopy = ({ from }: Span) => Number(from === copies[trace.copy]);
  return [...distinct.values()]
    .filter(({ from, to }) => from >= 0 && to <= code.size)
    .map((span) => judge(code, trace, span))
    .filter(({ intact, sides, from, to }) => intact || sides === 2 || isOnly(starts, from) || isOnly(ends, to))
    .map((sighting) => ({ ...sighting, score: sighting.score + sameCopy(sighting) / 2 }))
    .sort((a, b) => b.score - a.score || Math.abs(a.from - expected) - Math.abs(b.from - expected));
}

function judge(code: Code, trace: Trace, span: Span): Sighting {
  const context = contextOf(code, span);
  const depths = (['before', 'after'] as const).map((side) => {
    const differing = context[side].findIndex((hash, index) => hash !== trace[side][index]);
    return differing < 0 ? context[side].length : differing;
  });
  const intact = code.hash(span.from, span.to) === trace.text;
  const sides = depths.filter((depth) => depth > 0).length;
  // Text that was the only one of its kind says more than any context. One of many copies says little.
  const forText = trace.copies === 1 && code.find(trace.length, trace.text).length === 1 ? 9 : 3;
  const [reach, difference] = trace.difference;
  const forDifference = reach && code.hash(span.from - reach, span.from) === difference ? 5 : 0;
  const forContext = sides + (depths[0] ?? 0) + (depths[1] ?? 0) + forDifference;
  return { from: span.from, to: span.to, intact, sides, score: (intact ? forText : 0) + forContext };
}

/** Context on one side places edited code only if it stands nowhere else in the file. */
function isOnly(positions: readonly number[], position: number): boolean {
  return positions.length === 1 && positions[0] === position;
}
