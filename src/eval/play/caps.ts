import { EventEmitter, once } from 'node:events';
import { combineUsage } from '../../findings/combine.js';
import type { Usage } from '../../findings/report.js';

const MEASURES = ['maxTurns', 'maxTokens', 'maxCost'] as const;
/** Less than this pays for no call. */
const LEAST: Limits = { maxTurns: 1, maxTokens: 1000, maxCost: 0.001 };

export type Limits = Record<(typeof MEASURES)[number], number>;

export interface Allowance extends Limits {
  /** It is less than was asked for. */
  isClipped: boolean;
  /** Gives back what was not used. With no usage, as after a crash, all of it counts as spent. */
  settle(usage: Usage | undefined): void;
}

export const NO_USAGE: Usage = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
export const UNKNOWN_USAGE: Usage = {
  turns: null,
  inputTokens: null,
  cachedTokens: null,
  outputTokens: null,
  costUsd: null,
};

/** Caps on a whole eval. Work that runs side by side takes its share first, so that together it cannot pass them. */
export class Caps {
  spent = NO_USAGE;
  readonly #left: Limits;
  readonly #settled = new EventEmitter().setMaxListeners(0);
  #open = 0;

  constructor(limits: Limits) {
    this.#left = { ...limits };
  }

  /** Waits while others hold what it needs. Undefined when a cap is used up. */
  async take(wanted: Limits): Promise<Allowance | undefined> {
    const left = this.#left;
    const isShort = () => MEASURES.some((measure) => left[measure] < wanted[measure]);
    while (isShort() && this.#open > 0) await once(this.#settled, 'settled');
    if (MEASURES.some((measure) => left[measure] < LEAST[measure])) return undefined;
    const granted = { ...wanted, isClipped: isShort() };
    for (const measure of MEASURES) left[measure] -= granted[measure] = Math.min(wanted[measure], left[measure]);
    this.#open++;
    return { ...granted, settle: (usage) => this.#settle(granted, usage) };
  }

  #settle(granted: Limits, usage: Usage | undefined): void {
    const { turns, inputTokens, outputTokens, costUsd, leastCostUsd = 0 } = usage ?? UNKNOWN_USAGE;
    const used: Limits = {
      maxTurns: turns ?? granted.maxTurns,
      maxTokens: inputTokens === null || outputTokens === null ? granted.maxTokens : inputTokens + outputTokens,
      // A model with no price is held by the other caps.
      maxCost: usage ? (costUsd ?? leastCostUsd) : granted.maxCost,
    };
    for (const measure of MEASURES) this.#left[measure] += granted[measure] - used[measure];
    this.spent = combineUsage(this.spent, usage ?? UNKNOWN_USAGE);
    this.#open--;
    this.#settled.emit('settled');
  }
}
