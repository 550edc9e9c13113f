import { buildSchema, defaultFieldResolver, executeSync, GraphQLError, parse, specifiedRules, validate } from 'graphql';
import type { ExecutionResult, GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { readVendored } from '../../../system/vendor.js';
import type { Grant } from '../access.js';
import { ApiError } from '../api-error.js';
import { bodyOf, type Incoming, ok, type Reply } from '../route.js';
import type { World } from '../world.js';
import { pagesAreBounded } from './connection.js';
import { Nodes } from './nodes.js';
import { rootOf } from './roots.js';

const requestBody = z.strictObject({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

const ERROR_TYPES: Record<number, string> = { 403: 'FORBIDDEN', 422: 'UNPROCESSABLE' };

let published: GraphQLSchema | undefined;

/** Validates a query against GitHub's published schema and runs it. Errors come with status 200, as they do there. */
export function answer(world: World, grant: Grant, incoming: Incoming): Reply {
  const { data, errors } = run(new Nodes(world, grant), bodyOf(incoming, requestBody));
  return ok({ data, errors: errors?.map(errorJson) });
}

function run(nodes: Nodes, { query, variables, operationName }: z.infer<typeof requestBody>): ExecutionResult {
  published ??= buildSchema(readVendored('node_modules/@octokit/graphql-schema/schema.graphql'), {
    assumeValid: true,
    noLocation: true,
  });
  try {
    const document = parse(query);
    const errors = validate(published, document, [...specifiedRules, pagesAreBounded(variables ?? {})]);
    if (errors.length > 0) return { errors };
    const rootValue = rootOf(nodes);
    return executeSync({
      schema: published,
      document,
      rootValue,
      variableValues: variables,
      operationName,
      fieldResolver,
    });
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
}

/** A field that the stand-in lacks is an error, because a null would pass for GitHub's answer. */
const fieldResolver: GraphQLFieldResolver<object, unknown> = (source, given, context, info) => {
  if (info.fieldName in source) return defaultFieldResolver(source, given, context, info);
  throw new GraphQLError(`The stand-in does not implement ${info.parentType.name}.${info.fieldName}.`);
};

function errorJson({ message, path, locations, extensions, originalError }: GraphQLError) {
  const type = originalError instanceof ApiError ? ERROR_TYPES[originalError.status] : extensions.type;
  return { type, message, path, locations };
}
