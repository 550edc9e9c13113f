import { createHash } from 'node:crypto';

/** Chance that comes out the same for the same seed and name, on every machine. */
export class Dice {
  readonly #name: string;
  #throws = 0;

  constructor(seed: number, name: string) {
    this.#name = `${seed} ${name}`;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return createHash('sha256').update(`${this.#name} ${this.#throws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  /** A whole number. Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.between(0, choices.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.next() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
