import { GraphQLError, getNamedType, Kind, type ValidationRule, valueFromASTUntyped } from 'graphql';

const MAX_PAGE = 100;

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

export function typedError(type: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { type } });
}

/** Checked before execution, so that a nested connection is caught even when its parent is empty. */
export function pagesAreBounded(variables: Record<string, unknown>): ValidationRule {
  return (context) => ({
    Field({ name: { value: name }, arguments: given = [], selectionSet }) {
      if (!getNamedType(context.getType())?.name.endsWith('Connection')) return;
      const bounds = given.filter((argument) => ['first', 'last'].includes(argument.name.value));
      const lists = selectionSet?.selections.some(
        (selection) => selection.kind !== Kind.FIELD || ['nodes', 'edges'].includes(selection.name.value),
      );
      if (lists && bounds.length === 0) context.reportError(unbounded(name));
      for (const { value } of bounds) {
        const size = valueFromASTUntyped(value, variables);
        if (typeof size === 'number' && !isPageSize(size)) context.reportError(excessive(name, size));
      }
    },
  });
}

function isPageSize(size: number) {
  return size >= 1 && size <= MAX_PAGE;
}

function excessive(name: string, size: number) {
  const message = `Requesting ${size} records on the \`${name}\` connection exceeds the limit of ${MAX_PAGE} records.`;
  return typedError('EXCESSIVE_PAGINATION', message);
}

function unbounded(name: string) {
  const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
  return typedError('MISSING_PAGINATION_BOUNDARIES', message);
}

/** The resolver of a connection field. */
export function connection<T>(name: string, items: () => readonly T[], shape: (item: T) => object) {
  return ({ first, last, after, before }: PageArguments) => {
    const size = first ?? last;
    if (size != null && !isPageSize(size)) throw excessive(name, size);
    const all = items();
    let start = after == null ? 0 : indexOf(after) + 1;
    let end = before == null ? all.length : indexOf(before);
    if (first != null) end = Math.min(end, start + first);
    if (last != null) start = Math.max(start, end - last);
    const edges = () => {
      if (size == null) throw unbounded(name);
      return all.slice(start, end).map((item, offset) => ({ node: shape(item), cursor: cursorAt(start + offset) }));
    };
    const pageInfo = {
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    };
    return { totalCount: all.length, pageInfo, edges, nodes: () => edges().map(({ node }) => node) };
  };
}

function cursorAt(index: number) {
  return Buffer.from(`cursor:${index}`).toString('base64');
}

function indexOf(cursor: string) {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
  if (!index) throw typedError('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}
