import { parse } from 'graphql/language/parser.js';
import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import type { WireRequest } from './types.js';

const MAX_TOKENS = 100_000;

/** A persisted query has a name and no text. */
const call = z.looseObject({ query: z.string().optional(), operationName: z.string().nullish() });

/** What in a request's body may be a GraphQL call: several, if it is a batch. */
export function bodyItems({ headers, body, bodyIsWhole }: WireRequest): unknown[] {
  if (!bodyIsWhole || body.length === 0) return [];
  const type = headers['content-type']?.toLowerCase() ?? '';
  const text = body.toString();
  if (/^application\/graphql(?:;|$)/.test(type)) return [{ query: text }];
  if (type.startsWith('application/x-www-form-urlencoded')) return [Object.fromEntries(new URLSearchParams(text))];
  return [jsonIn(text)].flat();
}

/** The operations that a server would run for an item. None if it is not a GraphQL call. */
export function operationsRunBy(item: unknown) {
  const { query = '', operationName } = call.safeParse(item).data ?? {};
  if (!query.includes('{')) return [];
  try {
    const { definitions } = parse(query, { noLocation: true, maxTokens: MAX_TOKENS });
    const operations = definitions.filter((definition) => 'operation' in definition);
    const named = operations.filter(({ name }) => operationName && name?.value === operationName);
    return named.length > 0 ? named : operations;
  } catch {
    return [];
  }
}

/** The name of a request's first operation or, if it has none, that of its first field. */
export function operationOf(request: WireRequest): string | undefined {
  const [first] = request.method === 'GET' ? [Object.fromEntries(request.url.searchParams)] : bodyItems(request);
  const given = call.safeParse(first).data?.operationName;
  if (given) return given;
  const [operation] = operationsRunBy(first);
  const field = operation?.selectionSet.selections.find((selection) => selection.kind === 'Field');
  return (operation?.name ?? field?.name)?.value;
}
