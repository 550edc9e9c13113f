import type { TokenCounts } from '../../model/messages.js';
import { digest } from './format.js';
import type { Reading } from './format.js';

const CHARACTERS_PER_TOKEN = 4;
const IMAGE = 'i'.repeat(1500 * CHARACTERS_PER_TOKEN);
const LOOK_BACK = 20;

/** A shorter prefix is not cached, and no error says so. */
function leastCachedTokens(model: string): number {
  if (model.startsWith('claude-haiku-4')) return 4096;
  return /^gpt-|^claude-sonnet-5$/.test(model) ? 1024 : 512;
}

export function countTokens(content: unknown): number {
  const sized = (key: string, value: unknown) => (key === 'source' || key === 'image_url' ? IMAGE : value);
  return Math.ceil(JSON.stringify(content, sized).length / CHARACTERS_PER_TOKEN);
}

/** Counts input tokens, with a cache for each model that matches exact prefixes. */
export class Meter {
  readonly #cached = new Set<string>();

  measure(model: string, pieces: Reading['pieces']): Omit<TokenCounts, 'output'> {
    const least = leastCachedTokens(model);
    let key = model;
    let input = 0;
    const prefixes = pieces.map(({ content, breakpoint }) => {
      key = digest([key, content]);
      input += countTokens(content);
      return { key, tokens: input, breakpoint: breakpoint && input >= least };
    });
    const found = prefixes.findLast(
      (prefix, index) =>
        this.#cached.has(prefix.key) && prefixes.slice(index, index + LOOK_BACK + 1).some((later) => later.breakpoint),
    );
    const written = prefixes.filter(({ breakpoint }) => breakpoint);
    for (const prefix of written) this.#cached.add(prefix.key);
    const cacheRead = found?.tokens ?? 0;
    return { input, cacheRead, cacheWrite: (written.at(-1)?.tokens ?? 0) - cacheRead };
  }
}
