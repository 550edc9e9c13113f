import { z } from 'zod';

/** One kind of setting: how to read it from a flag, an input or YAML, and how to describe it. */
export interface ValueKind<T> {
  /** Completes "It must be ...". */
  allowed: string;
  /** Gives undefined for a value that is not allowed. */
  read(given: unknown): T | undefined;
  /** For a value with parts: which of them is wrong. */
  explain?(given: unknown): string | undefined;
  /** The JSON Schema of the value in the config file. */
  schema: Record<string, unknown>;
  choices?: readonly string[];
}

function asText(given: unknown): string | undefined {
  const scalar = typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean';
  return scalar ? String(given).replaceAll('\r\n', '\n').trim() : undefined;
}

export const text: ValueKind<string> = { allowed: 'text', read: asText, schema: { type: 'string' } };

export function matching(pattern: RegExp, allowed: string): ValueKind<string> {
  return {
    allowed,
    read: (given) => z.string().regex(pattern).safeParse(asText(given)).data,
    schema: { type: 'string', pattern: pattern.source },
  };
}

export const flag: ValueKind<boolean> = {
  allowed: 'true or false',
  read: (given) => z.stringbool().safeParse(asText(given)).data,
  schema: { type: 'boolean' },
};

export function choice<const T extends string>(choices: readonly T[]): ValueKind<T> {
  return {
    allowed: `one of ${choices.join(', ')}`,
    read: (given) => choices.find((option) => option === asText(given)?.toLowerCase()),
    schema: { enum: choices },
    choices,
  };
}

function asNumber(given: unknown): number | undefined {
  const written = asText(given) ?? '';
  const digits = /^\d{1,3}(?:[,_ ]\d{3})+$/.test(written) ? written.replace(/\D/g, '') : written;
  return /^(?:\d+(?:\.\d+)?|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}

export function wholeNumber(least: number): ValueKind<number> {
  return {
    allowed: `a whole number, ${least} or more`,
    read: (given) => z.int().min(least).safeParse(asNumber(given)).data,
    schema: { type: 'integer', minimum: least },
  };
}

export function amountOf(unit: string, most: number): ValueKind<number> {
  return {
    allowed: `a number of ${unit} above 0, up to ${most}`,
    read: (given) => z.number().positive().max(most).safeParse(asNumber(given)).data,
    schema: { type: 'number', exclusiveMinimum: 0, maximum: most },
  };
}

const LOCAL_HOST = /^(?:[^./:]+|[^/:]+\.(?:localhost|local|test)|[\d.]+|\[[\da-f:]+\])(?:[:/?#]|$)|^[^/]+:[\d{]/i;

/** An http(s) address. With no scheme, a local name or an explicit port means http, and anything else https. */
export const address: ValueKind<string> = {
  allowed: 'an http or https address, such as http://localhost:3000',
  read(given) {
    const written = asText(given);
    if (!written || /^[./]|\s/.test(written.split(/(?<=[^/:])\//)[0] ?? '')) return undefined;
    const full = written.includes('://') ? written : `${LOCAL_HOST.test(written) ? 'http' : 'https'}://${written}`;
    const sample = full.replaceAll('{port}', '8080');
    return /^https?:\/\//i.test(full) && URL.canParse(sample) ? full : undefined;
  },
  schema: { type: 'string' },
};

/** Commas inside braces, brackets or parentheses belong to a glob or a selector. */
function splitItems(written: string): string[] {
  const items: string[] = [];
  for (const line of written.split('\n')) {
    let depth = 0;
    let item = '';
    for (const character of `${line.replace(/^\s*- /, '')}`) {
      if ('{[('.includes(character)) depth++;
      if ('}])'.includes(character)) depth--;
      if (character === ',' && depth <= 0) {
        items.push(item);
        item = '';
      } else item += character;
    }
    items.push(item);
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

export function listOf<T>(kind: ValueKind<T>): ValueKind<T[]> {
  return {
    allowed: `a list, split by commas or new lines, in which each item is ${kind.allowed}`,
    read(given) {
      const written = asText(given);
      const items: unknown = written === undefined ? given : splitItems(written);
      if (!Array.isArray(items)) return undefined;
      const values = items.filter((item) => item !== null && item !== '').map((item) => kind.read(item));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    schema: { anyOf: [{ type: 'string' }, { type: 'array', items: kind.schema }] },
    choices: kind.choices,
  };
}

/** `name: value` pairs, as a YAML mapping or as text. With `lines`, a comma is part of the value. */
export function pairsOf<T>(
  kind: ValueKind<T>,
  split: 'lines' | 'items',
  names = /^[\w./*@-]+$/,
): ValueKind<Record<string, T>> {
  const itemsOf = (written: string) => (split === 'items' ? splitItems(written) : written.split('\n'));

  function entriesOf(given: unknown): [string, unknown][] {
    if (Array.isArray(given)) return given.flatMap(entriesOf);
    if (typeof given === 'object' && given !== null) return Object.entries(given);
    return itemsOf(asText(given) ?? '')
      .filter((item) => item.trim() !== '')
      .map((item) => {
        const at = item.search(/[:=]/);
        return at < 0 ? ['', undefined] : [item.slice(0, at).trim(), item.slice(at + 1)];
      });
  }

  return {
    allowed: `"name: value" ${split === 'lines' ? 'lines' : 'pairs'}, in which each value is ${kind.allowed}`,
    read(given) {
      const pairs: Record<string, T> = {};
      for (const [name, written] of entriesOf(given)) {
        const value = kind.read(written);
        if (value === undefined || !names.test(name)) return undefined;
        pairs[name] = value;
      }
      return pairs;
    },
    schema: { anyOf: [{ type: 'string' }, { type: 'object', additionalProperties: kind.schema }] },
  };
}
