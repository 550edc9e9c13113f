import { once } from 'node:events';
import type { EventEmitter } from 'node:events';
import type { Clock } from '../base/clock.js';
import type { Usage } from '../findings/report.js';
import { highestCost } from './prices.js';
import type { Price } from './prices.js';
import { usageOf } from './spending.js';
import type { Charge } from './spending.js';
import { haltedBy } from './stop.js';
import type { Cap, Halt } from './stop.js';

/** With less room for output than this, a call waits for those in flight, which rarely use all that they hold. */
const AMPLE_OUTPUT_TOKENS = 8000;
/** With less than this, a reply would be paid for and cut off. */
const LEAST_OUTPUT_TOKENS = 256;

export interface Amounts {
  turns: number;
  tokens: number;
  costUsd: number;
}

export interface ShareOptions {
  /** Of what is left now. The default is all of it. */
  fraction?: number;
  /** A ceiling of its own, where that is less than the fraction. */
  mostTokens?: number;
  mostCostUsd?: number;
  /** Set aside before the fraction is taken, so that the share it is cut from still has this much afterwards. */
  keepBack?: Amounts;
  /** A clock time. It is never later than that of the share it is cut from. */
  deadline?: number;
}

export interface Demand {
  inputTokens: number;
  outputTokens: number;
  price: Price | undefined;
}

export interface Reservation {
  outputTokens: number;
  /** The cap that lowered the output limit, if one did. */
  loweredBy?: Cap;
  /** Frees what was held. A call that the provider turned away has no charge. */
  settle(charge?: Charge): void;
}

/** What all shares of one budget have in common. */
export interface Books {
  clock: Clock;
  /** Emits `settled` after each call. */
  events: EventEmitter;
}

/** A ceiling on part of the budget. What it spends counts against every share above it; what it leaves stays with them. */
export class Share {
  readonly deadline: number;
  /** The calls that it and the shares that are cut from it have paid for. */
  readonly charges: Charge[] = [];
  readonly #books: Books;
  readonly #unspent: Amounts;
  readonly #held = new Set<Amounts>();
  readonly #chain: readonly Share[];

  constructor(books: Books, limits: Amounts, deadline: number, parent?: Share) {
    this.deadline = deadline;
    this.#books = books;
    this.#unspent = { ...limits };
    this.#chain = parent ? [this, ...parent.#chain] : [this];
  }

  /** What is not spent yet. A call in flight has taken its turn, but no tokens or money until it ends. */
  get left(): Amounts & { milliseconds: number } {
    return {
      turns: this.#free('turns'),
      tokens: this.#least((share) => share.#unspent.tokens),
      costUsd: this.#least((share) => share.#unspent.costUsd),
      milliseconds: Math.max(0, this.deadline - this.#books.clock.now()),
    };
  }

  get usage(): Usage {
    return usageOf(this.charges);
  }

  /** Divides what is left of this ceiling among others. The shares above them still bound them all. */
  handOver(heirs: readonly Share[]): void {
    for (const kind of ['turns', 'tokens', 'costUsd'] as const) {
      const part = Math.max(0, this.#unspent[kind]) / heirs.length;
      for (const heir of heirs) heir.#unspent[kind] += kind === 'costUsd' ? part : Math.ceil(part);
      this.#unspent[kind] = 0;
    }
  }

  share({
    fraction = 1,
    mostTokens = Infinity,
    mostCostUsd = Infinity,
    keepBack,
    deadline = this.deadline,
  }: ShareOptions = {}): Share {
    const { left } = this;
    const part = (kind: keyof Amounts) =>
      fraction > 0 ? Math.max(0, left[kind] - (keepBack?.[kind] ?? 0)) * fraction : 0;
    const limits = {
      turns: Math.ceil(part('turns') - 1e-9),
      tokens: Math.floor(Math.min(part('tokens'), mostTokens)),
      costUsd: Math.min(part('costUsd'), mostCostUsd),
    };
    return new Share(this.#books, limits, Math.min(deadline, this.deadline), this);
  }

  /** Holds the most that a call can cost, so that calls in parallel cannot pass a cap together. */
  async reserve(demand: Demand, signal: AbortSignal): Promise<Reservation | Halt> {
    for (;;) {
      signal.throwIfAborted();
      const { room, cap } = this.#roomForOutput(demand);
      const inFlight = this.#chain.some((share) => share.#held.size > 0);
      const enough = Math.min(demand.outputTokens, inFlight ? AMPLE_OUTPUT_TOKENS : LEAST_OUTPUT_TOKENS);
      if (room >= demand.outputTokens) return this.#hold(demand);
      if (room >= enough) return { ...this.#hold({ ...demand, outputTokens: room }), loweredBy: cap };
      if (!inFlight) return haltedBy(cap);
      await once(this.#books.events, 'settled', { signal });
    }
  }

  #roomForOutput({ inputTokens, price }: Demand): { room: number; cap: Cap } {
    if (this.#free('turns') < 1) return { room: 0, cap: 'turns' };
    const byTokens = this.#free('tokens') - inputTokens;
    const byCost = price ? affordableOutput(this.#free('costUsd'), inputTokens, price) : Infinity;
    return byCost < byTokens ? { room: byCost, cap: 'cost' } : { room: byTokens, cap: 'tokens' };
  }

  #hold({ inputTokens, outputTokens, price }: Demand): Reservation {
    const costUsd = price ? highestCost(inputTokens, outputTokens, price) : 0;
    const held = { turns: 1, tokens: inputTokens + outputTokens, costUsd };
    for (const share of this.#chain) share.#held.add(held);
    return {
      outputTokens,
      settle: (charge) => {
        for (const share of this.#chain) {
          share.#held.delete(held);
          if (!charge) continue;
          share.charges.push(charge);
          share.#unspent.turns -= 1;
          share.#unspent.tokens -= charge.tokens.input + charge.tokens.output;
          share.#unspent.costUsd -= charge.costUsd ?? 0;
        }
        this.#books.events.emit('settled');
      },
    };
  }

  #free(kind: keyof Amounts): number {
    return this.#least((share) => [...share.#held].reduce((free, held) => free - held[kind], share.#unspent[kind]));
  }

  #least(amountOf: (share: Share) => number): number {
    return Math.max(0, Math.min(...this.#chain.map(amountOf)));
  }
}

function affordableOutput(dollars: number, inputTokens: number, price: Price): number {
  const forInput = highestCost(inputTokens, 0, price);
  if (forInput > dollars) return 0;
  const forMillion = highestCost(inputTokens, 1e6, price) - forInput;
  return forMillion > 0 ? Math.floor(((dollars - forInput) / forMillion) * 1e6) : Infinity;
}
