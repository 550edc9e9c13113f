import { EventEmitter } from 'node:events';
import type { Clock } from '../base/clock.js';
import type { Usage } from '../findings/report.js';
import { Share } from './share.js';
import type { ShareOptions } from './share.js';
import { knownCost, notesOn } from './spending.js';

export interface BudgetOptions {
  maxTurns: number;
  maxTokens: number;
  maxCostUsd: number;
  clock: Clock;
}

/** What a whole run may spend on models, and what it has spent. */
export class Budget {
  readonly #whole: Share;

  constructor({ maxTurns, maxTokens, maxCostUsd, clock }: BudgetOptions) {
    const books = { clock, events: new EventEmitter().setMaxListeners(0) };
    this.#whole = new Share(books, { turns: maxTurns, tokens: maxTokens, costUsd: maxCostUsd }, Infinity);
  }

  share(options?: ShareOptions): Share {
    return this.#whole.share(options);
  }

  get usage(): Usage {
    return this.#whole.usage;
  }

  /** The cost of the calls whose usage and price are known, even when `usage.costUsd` is null. */
  get spentUsd(): number {
    return knownCost(this.#whole.charges);
  }

  get notes(): string[] {
    return notesOn(this.#whole.charges);
  }
}
