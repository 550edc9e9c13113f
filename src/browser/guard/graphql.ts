import { bodyItems, operationsRunBy } from './graphql-calls.js';
import type { WireRequest } from './types.js';

/** Any other key suggests an endpoint that stores the query instead of running it. */
const CALL_KEYS = new Set(['query', 'operationName', 'variables', 'extensions', 'documentId']);
/** Only here is `id` the call's own, and not that of a saved query. */
const ENDPOINT = /(?:graphql|gql)(?:\.\w+|\/v\d+|\/batch)?\/?$/i;

export interface GraphqlUse {
  /** The top-level fields of the mutations that would run; a fragment counts as a field with no name. */
  mutations: string[];
  /** The body is GraphQL calls and nothing else. */
  isWholeBody: boolean;
}

/** What GraphQL a request carries, in its query string or its body, batched or not. */
export function graphqlUse(request: WireRequest): GraphqlUse {
  const items = bodyItems(request);
  const inBody = items.map(mutationsIn);
  const inQuery = mutationsIn(Object.fromEntries(request.url.searchParams));
  return {
    mutations: [...inBody, inQuery].flatMap((fields) => fields ?? []),
    isWholeBody:
      items.length > 0 && !inBody.includes(undefined) && items.every((item) => hasOnlyCallKeys(item, request.url)),
  };
}

function hasOnlyCallKeys(item: unknown, { pathname }: URL): boolean {
  return Object.keys(item ?? {}).every((key) => CALL_KEYS.has(key) || (key === 'id' && ENDPOINT.test(pathname)));
}

/** `undefined` when the item is not a GraphQL call. */
function mutationsIn(item: unknown): string[] | undefined {
  const operations = operationsRunBy(item);
  if (operations.length === 0) return undefined;
  return operations
    .filter(({ operation }) => operation === 'mutation')
    .flatMap(({ selectionSet }) => selectionSet.selections)
    .map((selection) => (selection.kind === 'Field' ? selection.name.value : ''));
}
