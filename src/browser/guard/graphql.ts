import { z } from 'zod';
import { parseJson } from './fields.js';
import type { WireRequest } from './types.js';

const MAX_TOKENS = 100_000;

const call = z.looseObject({ query: z.string(), operationName: z.string().nullish() });
type Call = z.infer<typeof call>;

/** Any other key suggests an endpoint that stores the query instead of running it. */
const CALL_KEYS = new Set(['query', 'operationName', 'variables', 'extensions', 'id', 'documentId']);

export interface GraphqlUse {
  /** The top-level fields of the mutations that would run; a fragment counts as a field with no name. */
  mutations: string[];
  /** The body is GraphQL calls and nothing else. */
  isWholeBody: boolean;
}

/** What GraphQL a request carries, in its query string or its body, batched or not. */
export async function graphqlUse(request: WireRequest): Promise<GraphqlUse> {
  const items = bodyItems(request);
  const inBody = await Promise.all(items.map(mutationsIn));
  const inQuery = await mutationsIn(Object.fromEntries(request.url.searchParams));
  return {
    mutations: [...inBody, inQuery].flatMap((fields) => fields ?? []),
    isWholeBody: items.length > 0 && !inBody.includes(undefined) && items.every(hasOnlyCallKeys),
  };
}

function bodyItems({ headers, body, bodyIsWhole }: WireRequest): unknown[] {
  if (!bodyIsWhole || body.length === 0) return [];
  const type = headers['content-type']?.toLowerCase() ?? '';
  const text = body.toString();
  if (/^application\/graphql(?:;|$)/.test(type)) return [{ query: text }];
  if (type.startsWith('application/x-www-form-urlencoded')) return [Object.fromEntries(new URLSearchParams(text))];
  return [parseJson(text)].flat();
}

function hasOnlyCallKeys(item: unknown): boolean {
  return Object.keys(item ?? {}).every((key) => CALL_KEYS.has(key));
}

/** `undefined` when the item is not a GraphQL call. */
async function mutationsIn(item: unknown): Promise<string[] | undefined> {
  const { data } = call.safeParse(item);
  const operations = data ? await operationsRunBy(data) : [];
  if (operations.length === 0) return undefined;
  return operations
    .filter(({ operation }) => operation === 'mutation')
    .flatMap(({ selectionSet }) => selectionSet.selections)
    .map((selection) => (selection.kind === 'Field' ? selection.name.value : ''));
}

async function operationsRunBy({ query, operationName }: Call) {
  if (!query.includes('{')) return [];
  const { parse } = await import('graphql/language/parser.js');
  try {
    const { definitions } = parse(query, { noLocation: true, maxTokens: MAX_TOKENS });
    const operations = definitions.filter((definition) => 'operation' in definition);
    const named = operations.filter(({ name }) => operationName && name?.value === operationName);
    return named.length > 0 ? named : operations;
  } catch {
    return [];
  }
}
