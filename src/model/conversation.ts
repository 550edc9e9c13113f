import type { Attempt } from '../journal/journal.js';
import type { Caller, ModelContext } from './caller.js';
import { estimateMessage, estimatePrefix, estimateReply } from './estimate.js';
import { excerptOf, PROMPT_EXCERPT } from './excerpt.js';
import { interruptible } from './interruption.js';
import type { Bounds } from './interruption.js';
import type { Message, Part, Prefix, Reply, TokenCounts, ToolResult, UserMessage } from './messages.js';
import { costOf, highestCost } from './prices.js';
import type { Price } from './prices.js';
import type { Reservation, Share } from './share.js';
import type { Charge } from './spending.js';
import { haltedBy } from './stop.js';
import type { Cap, Halt } from './stop.js';

/** What a turn is expected to add: a reply, and the results of its tools. */
const USUAL_GROWTH_TOKENS = 2000;

export interface Connection extends ModelContext {
  id: string;
  caller: Caller;
  price: Price | undefined;
  maxOutputTokens: number;
}

export interface ConversationOptions extends Prefix {
  share: Share;
  attempt: Attempt;
  signal: AbortSignal;
  /** Lowers the model's limit on a reply. Thinking counts towards it. */
  maxOutputTokens?: number | undefined;
}

/** About how many more turns the share allows, the coming one included, and the cap that ends them. */
export interface Outlook {
  turns: number;
  cap: Cap;
}

/** A history that only grows, since editing it would lose the cache and void signed thinking. Text is redacted as it enters. */
export class Conversation {
  readonly bounds: Bounds;
  readonly #connection: Connection;
  readonly #share: Share;
  readonly #attempt: Attempt;
  readonly #prefix: Prefix;
  readonly #messages: Message[] = [];
  #inputTokens: number;
  #turns = 0;
  #slowestTurnMs = 0;

  constructor(connection: Connection, options: ConversationOptions) {
    const { system, tools, share, attempt, signal, maxOutputTokens = Infinity } = options;
    this.bounds = { signal, deadline: share.deadline, clock: connection.clock };
    this.#connection = { ...connection, maxOutputTokens: Math.min(connection.maxOutputTokens, maxOutputTokens) };
    this.#share = share;
    this.#attempt = attempt;
    this.#prefix = { system: this.#clean(system), tools: connection.secrets.redactData(tools) };
    this.#inputTokens = estimatePrefix(this.#prefix);
    attempt.record('prompt', { role: 'system', text: excerptOf(this.#prefix.system) });
  }

  get turns(): number {
    return this.#turns;
  }

  /** The size of the coming request. */
  get tokens(): number {
    return this.#inputTokens;
  }

  get outlook(): Outlook {
    const { price } = this.#connection;
    const { turns, tokens, costUsd, milliseconds } = this.#share.left;
    const input = this.#inputTokens + USUAL_GROWTH_TOKENS;
    const turnCost = price ? highestCost(input, USUAL_GROWTH_TOKENS / 2, price) : 0;
    const outlooks: Outlook[] = [
      { cap: 'turns', turns },
      { cap: 'tokens', turns: tokens / input },
      { cap: 'cost', turns: turnCost > 0 ? costUsd / turnCost : Infinity },
      { cap: 'time', turns: this.#slowestTurnMs > 0 ? milliseconds / this.#slowestTurnMs : Infinity },
    ];
    const nearest = outlooks.reduce((least, outlook) => (outlook.turns < least.turns ? outlook : least));
    return { ...nearest, turns: Math.floor(nearest.turns) };
  }

  /** Whether the share is unlikely to allow another turn after the coming one. */
  get nearlySpent(): boolean {
    return this.outlook.turns <= 1;
  }

  /** Drops the whole history, which unlike an edit voids nothing. The prefix stays cached, and the turns count on. */
  restart(parts: readonly Part[]): void {
    this.#messages.length = 0;
    this.#inputTokens = estimatePrefix(this.#prefix);
    this.add(parts);
  }

  add(parts: readonly Part[], results: readonly ToolResult[] = []): void {
    const added: UserMessage = {
      role: 'user',
      results: results.map((result) => ({ ...result, parts: this.#cleanParts(result.parts) })),
      parts: this.#cleanParts(parts),
    };
    this.#inputTokens += estimateMessage(added);
    this.#messages.push(added);
    if (parts.length > 0)
      this.#attempt.record('prompt', { role: 'user', text: excerptOf(added.parts, PROMPT_EXCERPT) });
  }

  /** Takes one turn. A reply that was refused or cut off is a halt. */
  async next(): Promise<Reply | Halt> {
    const { caller, clock, price, maxOutputTokens } = this.#connection;
    if (caller.finalError) return caller.finalError;
    const started = clock.now();
    const call: { reservation?: Reservation; awaited?: boolean } = {};

    const outcome = await interruptible(this.bounds, async (signal) => {
      const demand = { inputTokens: this.#inputTokens, outputTokens: maxOutputTokens, price };
      const reservation = await this.#share.reserve(demand, signal);
      if ('stop' in reservation) return reservation;
      call.reservation = reservation;
      const request = { ...this.#prefix, messages: joined(this.#messages), maxOutputTokens: reservation.outputTokens };
      return caller.call(request, {
        signal,
        deadline: this.#share.deadline,
        onTry: (failure) => {
          call.awaited = !failure;
          if (failure) this.#attempt.record('model-error', { kind: failure.kind, error: failure.message });
        },
      });
    });

    const reply = 'stop' in outcome ? undefined : outcome;
    const charge = reply || call.awaited ? this.#chargeFor(reply) : undefined;
    call.reservation?.settle(charge);
    if (charge) this.#count(charge, reply, clock.now() - started);
    if (!reply || !charge) return outcome;

    if (reply.ending !== 'discarded' && reply.echo.length > 0) {
      this.#messages.push({ role: 'assistant', echo: reply.echo });
      this.#inputTokens = charge.tokens.input + charge.tokens.output;
    }
    return this.#haltIn(reply, call.reservation) ?? reply;
  }

  #haltIn({ ending, reason }: Reply, reservation: Reservation | undefined): Halt | undefined {
    const why = reason ? ` (${this.#clean(reason)})` : '';
    if (ending === 'refusal') return { stop: 'refusal', error: `The model refused${why}.` };
    if (ending !== 'cut-off') return undefined;
    if (reservation?.loweredBy) return haltedBy(reservation.loweredBy);
    return { stop: 'cut-off', error: `The model's reply was cut off${why}.` };
  }

  #chargeFor(reply: Reply | undefined): Charge {
    const { id, price } = this.#connection;
    const output = reply ? estimateReply(reply) : 0;
    const tokens: TokenCounts = reply?.tokens ?? { input: this.#inputTokens, cacheRead: 0, cacheWrite: 0, output };
    const basis = reply?.tokens ? 'reported' : reply ? 'unreported' : 'abandoned';
    return { model: id, tokens, basis, costUsd: price ? costOf(tokens, price) : null };
  }

  #count({ model, tokens, basis, costUsd }: Charge, reply: Reply | undefined, milliseconds: number): void {
    this.#turns++;
    this.#slowestTurnMs = Math.max(this.#slowestTurnMs, milliseconds);
    const known = (amount: number | null) => (basis === 'reported' ? amount : null);
    this.#attempt.record('model-turn', {
      model,
      turn: this.#turns,
      ending: reply?.ending ?? 'abandoned',
      text: reply?.text.trim() ? excerptOf(this.#clean(reply.text)) : undefined,
      milliseconds,
      inputTokens: known(tokens.input),
      cachedTokens: known(tokens.cacheRead),
      outputTokens: known(tokens.output),
      costUsd: known(costUsd),
    });
  }

  /** Providers reject a text block that is blank. */
  #cleanParts(parts: readonly Part[]): Part[] {
    return parts.map((part) =>
      part.type === 'text' ? { ...part, text: part.text.trim() ? this.#clean(part.text) : '(empty)' } : part,
    );
  }

  /** Half of a surrogate pair, as a careless cut leaves it, makes a request invalid JSON to the providers. */
  #clean(text: string): string {
    return this.#connection.secrets.redact(text).replace(/\p{Surrogate}/gu, '\uFFFD');
  }
}

/** Joins user messages that follow each other, since some chat templates insist that roles alternate. */
function joined(messages: readonly Message[]): Message[] {
  const result: Message[] = [];
  for (const message of messages) {
    const last = result.at(-1);
    if (message.role === 'user' && last?.role === 'user') {
      result[result.length - 1] = { ...last, parts: [...last.parts, ...message.parts] };
    } else result.push(message);
  }
  return result;
}
