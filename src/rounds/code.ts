import { isLayout, tokensOf } from './tokens.js';

const BASE = 0x9e3779b1;

/** Token positions; `to` is the first one after the span. */
export interface Span {
  from: number;
  to: number;
}

/** A file as a run of tokens, which is the same however the file is formatted. Any span is hashed in constant time. */
export class Code {
  readonly #lines: number[] = [];
  readonly #sums = [0];
  readonly #powers = [1];
  readonly #indexes = new Map<number, Map<number, number[]>>();

  constructor(source: string) {
    for (const token of tokensOf(source)) {
      if (isLayout(token)) continue;
      this.#lines.push(token.line);
      this.#sums.push((Math.imul(this.#sums.at(-1) ?? 0, BASE) + hashOfWord(token.text)) | 0);
      this.#powers.push(Math.imul(this.#powers.at(-1) ?? 1, BASE));
    }
  }

  get size(): number {
    return this.#lines.length;
  }

  /** 30 bits. What lies outside the file is left out. */
  hash(from: number, to: number): number {
    const [start, end] = [Math.max(from, 0), Math.min(to, this.size)];
    if (end <= start) return 0;
    return scramble((this.#sums[end] ?? 0) - Math.imul(this.#sums[start] ?? 0, this.#powers[end - start] ?? 0)) >>> 2;
  }

  /** Where spans of this length and hash start, in order. They may hang over either end of the file. */
  find(length: number, hash: number): readonly number[] {
    let index = this.#indexes.get(length);
    if (!index) {
      index = new Map();
      for (let from = -length; from <= this.size; from++) {
        const key = this.hash(from, from + length);
        const known = index.get(key);
        if (known) known.push(from);
        else index.set(key, [from]);
      }
      this.#indexes.set(length, index);
    }
    return index.get(hash) ?? [];
  }

  /** Frees the memory that `find` has taken. */
  forget(): void {
    this.#indexes.clear();
  }

  /** The tokens on these lines, or the nearest one if there are none. */
  span(line: number, endLine = line): Span {
    const from = Math.max(0, Math.min(countBelow(this.#lines, line), this.size - 1));
    return { from, to: Math.min(this.size, Math.max(from + 1, countBelow(this.#lines, endLine + 1))) };
  }

  lineAt(position: number): number {
    return this.#lines[Math.max(0, Math.min(position, this.size - 1))] ?? 1;
  }
}

/** How many numbers of an ascending list are below the limit. */
export function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function hashOfWord(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return scramble(hash);
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
