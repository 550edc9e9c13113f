import type { ListedPrice } from '../settings/price.js';
import type { TokenCounts } from './messages.js';

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** A prompt of more than `above` tokens multiplies the whole call's input and output prices. */
  long?: { above: number; input: number; output: number };
}

const CACHE_WRITE_FACTOR = 1.25;
const LONG_GPT = { above: 272_000, input: 2, output: 1.5 };

function listed(input: number, cacheRead: number, output: number, long?: Price['long']): Price {
  return { input, output, cacheRead, cacheWrite: input * CACHE_WRITE_FACTOR, long };
}

const PRICES = new Map<string, Price>([
  ['claude-fable-5-1', listed(10, 0.25, 50)],
  ['claude-opus-5-5', listed(4, 0.2, 20)],
  ['claude-sonnet-5-5', listed(2, 0.1, 10)],
  ['claude-haiku-5-5', listed(0.1, 0.01, 0.5, { above: 100_000, input: 5, output: 5 })],
  ['claude-opus-5', listed(5, 0.5, 25)],
  ['claude-sonnet-5', listed(2, 0.2, 10)],
  ['claude-opus-4-8', listed(5, 0.5, 25)],
  ['claude-sonnet-4-6', listed(3, 0.3, 15)],
  ['claude-haiku-4-5', listed(1, 0.1, 5)],
  ['gpt-6-astra', listed(10, 1, 50, LONG_GPT)],
  ['gpt-6.1-sol', listed(2, 0.1, 10, LONG_GPT)],
  ['gpt-6.1-terra', listed(1, 0.05, 5, LONG_GPT)],
  ['gpt-6-luna', listed(0.1, 0.01, 0.5, LONG_GPT)],
]);

/** A dated snapshot costs what its model does. Nothing else is guessed: a newer model may cost anything. */
export function priceOf(model: string, overrides: Readonly<Record<string, ListedPrice>>): Price | undefined {
  const undated = model.replace(/-\d{4}-?\d\d-?\d\d$/, '');
  const own = new Map(Object.entries(overrides));
  const given = own.get(model) ?? own.get(undated);
  if (!given) return PRICES.get(undated);
  const { input, output, cacheRead = input, cacheWrite = input * CACHE_WRITE_FACTOR } = given;
  return { input, output, cacheRead, cacheWrite };
}

export function costOf({ input, cacheRead, cacheWrite, output }: TokenCounts, price: Price): number {
  const factor = price.long && input > price.long.above ? price.long : { input: 1, output: 1 };
  const fresh = Math.max(0, input - cacheRead - cacheWrite);
  const prompt = fresh * price.input + cacheRead * price.cacheRead + cacheWrite * price.cacheWrite;
  return (prompt * factor.input + output * price.output * factor.output) / 1e6;
}

/** The cost of a call that finds nothing in the cache. */
export function highestCost(input: number, output: number, price: Price): number {
  return costOf({ input, output, cacheRead: 0, cacheWrite: price.cacheWrite > price.input ? input : 0 }, price);
}
