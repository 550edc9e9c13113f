import { countBelow } from './code.js';
import type { Code, Span } from './code.js';

/** Tokens in the nearest stretch of context, by which a place is found when its own text has changed. */
export const NEAR = 5;

/** The wider stretches only tell look-alikes apart, for which a few bits are enough. */
const REACHES = [
  { tokens: NEAR, mask: -1 },
  { tokens: 14, mask: 0x7fff },
  { tokens: 40, mask: 0x7fff },
];

const LANDMARKS = 2;

/** Bounds the work for one finding in a file that repeats itself thousands of times. */
const MOST_LOOKALIKES = 24;
const FARTHEST_DIFFERENCE = 200;

/** What is remembered of the code that a finding is about. No text can be read back from it. */
export interface Trace {
  /** In tokens. */
  length: number;
  text: number;
  /** Which of the file's `copies` of this text it is, from 0. */
  copy: number;
  copies: number;
  /** Which of the findings of one rule on this very text it is, from 0. */
  nth: number;
  /** Ever wider context. */
  before: number[];
  after: number[];
  /** Stretches from anywhere in the file, by which the file is known under another name. */
  landmarks: number[];
  /** Where its copies have the same surroundings: the length and hash of the shortest run before it that is its own. */
  difference: number[];
}

/** Gives the trace of any span of this file. */
export function tracer(code: Code): (span: Span, nth: number) => Trace {
  const landmarks = landmarksOf(code);
  return (span, nth) => {
    const [length, text] = [span.to - span.from, code.hash(span.from, span.to)];
    const copies = code.find(length, text);
    const place = { copy: countBelow(copies, span.from), copies: copies.length, nth };
    const difference = differenceOf(code, span.from, around(copies, place.copy));
    return { length, text, ...place, ...contextOf(code, span), landmarks, difference };
  };
}

export function contextOf(code: Code, { from, to }: Span): Pick<Trace, 'before' | 'after'> {
  return {
    before: REACHES.map(({ tokens, mask }) => code.hash(from - tokens, from) & mask),
    after: REACHES.map(({ tokens, mask }) => code.hash(to, to + tokens) & mask),
  };
}

/** A bounded number of positions, on both sides of this index. */
export function around(positions: readonly number[], index: number): number[] {
  const start = Math.max(0, Math.min(index - MOST_LOOKALIKES / 2, positions.length - MOST_LOOKALIKES));
  return positions.slice(start, start + MOST_LOOKALIKES);
}

export function writeTrace(trace: Trace): string[] {
  const { length, text, copy, copies, nth, before, after, landmarks, difference } = trace;
  return [[length, text, copy, copies, nth], before, after, landmarks, difference].map((numbers) =>
    numbers.map((number) => number.toString(36)).join('.'),
  );
}

export function readTrace(written: readonly string[] | undefined): Trace | undefined {
  const [own, before, after, landmarks, difference = []] = (written ?? []).map((part) =>
    part.split('.').flatMap((digits) => (/^[0-9a-z]{1,6}$/.test(digits) ? parseInt(digits, 36) : [])),
  );
  if (own?.length !== 5 || !before || !after || !landmarks) return undefined;
  const [length = 0, text = 0, copy = 0, copies = 0, nth = 0] = own;
  return { length, text, copy, copies, nth, before, after, landmarks, difference };
}

/** Half the size, and still enough to find code that is not one of several look-alikes. */
export function abridgeTrace(written: readonly string[]): string[] | undefined {
  const trace = readTrace(written);
  return (
    trace && writeTrace({ ...trace, before: trace.before.slice(0, 1), after: trace.after.slice(0, 1), landmarks: [] })
  );
}

export function isSameText(a: readonly string[] | undefined, b: readonly string[] | undefined): boolean {
  return readTrace(a)?.text === readTrace(b)?.text;
}

/** Usually this reaches back to the name of the function that holds the copy. */
function differenceOf(code: Code, from: number, copies: readonly number[]): number[] {
  let alike = copies.filter((other) => other !== from);
  for (let reach = NEAR; reach <= Math.min(from, FARTHEST_DIFFERENCE); reach++) {
    const hash = code.hash(from - reach, from);
    alike = alike.filter((other) => code.hash(other - reach, other) === hash);
    if (alike.length === 0) return reach > NEAR ? [reach, hash] : [];
  }
  return [];
}

/** The lowest hashes, since an edit elsewhere in the file seldom changes which those are. */
function landmarksOf(code: Code): number[] {
  let lowest: number[] = [];
  for (let from = 0; from + NEAR <= code.size; from++) {
    const hash = code.hash(from, from + NEAR);
    if (hash >= (lowest[LANDMARKS - 1] ?? Infinity) || lowest.includes(hash)) continue;
    lowest = [...lowest, hash].sort((a, b) => a - b).slice(0, LANDMARKS);
  }
  return lowest;
}
