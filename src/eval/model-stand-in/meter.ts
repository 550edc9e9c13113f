import type { TokenCounts } from '../../model/messages.js';
import { digest } from './format.js';
import type { Reading } from './format.js';

const CHARACTERS_PER_TOKEN = 4;
const IMAGE = 'i'.repeat(1500 * CHARACTERS_PER_TOKEN);
const LEAST_CACHED_TOKENS = 512;
const LOOK_BACK = 20;

export function countTokens(content: unknown): number {
  const sized = (key: string, value: unknown) => (key === 'source' || key === 'image_url' ? IMAGE : value);
  return Math.ceil(JSON.stringify(content, sized).length / CHARACTERS_PER_TOKEN);
}

/** Counts input tokens, with a cache that matches exact prefixes. */
export class Meter {
  readonly #cached = new Set<string>();

  measure(pieces: Reading['pieces']): Omit<TokenCounts, 'output'> {
    let key = '';
    let input = 0;
    const prefixes = pieces.map(({ content, breakpoint }) => {
      key = digest([key, content]);
      input += countTokens(content);
      return { key, tokens: input, breakpoint: breakpoint && input >= LEAST_CACHED_TOKENS };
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
