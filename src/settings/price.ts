import type { ValueKind } from './values.js';

/** US dollars for a million tokens. */
export interface ListedPrice {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

const AMOUNT = /^\$?(\d+(?:\.\d+)?|\.\d+)$/;
const MODEL_ID = /^[\w.:/@+-]+$/;

function readPrice(written: unknown): ListedPrice | undefined {
  if (typeof written !== 'string') return undefined;
  const amounts = written.split('/').map((amount) => Number(AMOUNT.exec(amount.trim())?.[1]));
  const [input, output, cacheRead, cacheWrite] = amounts;
  if (input === undefined || output === undefined || amounts.length > 4) return undefined;
  return amounts.every(Number.isFinite) ? { input, output, cacheRead, cacheWrite } : undefined;
}

/** Split at the last colon, because an id such as `qwen3:8b` has one of its own. */
function entriesOf(given: unknown): [string, unknown][] {
  if (Array.isArray(given)) return given.flatMap(entriesOf);
  if (typeof given === 'object' && given !== null) return Object.entries(given);
  if (typeof given !== 'string') return [['', undefined]];
  return given
    .split(/[,\n]/)
    .filter((item) => item.trim() !== '')
    .map((item) => {
      const at = Math.max(item.lastIndexOf(':'), item.lastIndexOf('='), 0);
      return [item.slice(0, at).trim(), item.slice(at + 1)];
    });
}

export const priceList: ValueKind<Record<string, ListedPrice>> = {
  allowed: '"model: input/output" pairs in US dollars for a million tokens, such as "my-model: 3/15"',
  read(given) {
    const prices: [string, ListedPrice][] = [];
    for (const [model, written] of entriesOf(given)) {
      const price = readPrice(written);
      if (!price || !MODEL_ID.test(model)) return undefined;
      prices.push([model, price]);
    }
    return Object.fromEntries(prices);
  },
  schema: { anyOf: [{ type: 'string' }, { type: 'object', additionalProperties: { type: 'string' } }] },
};
