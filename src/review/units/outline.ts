import type { Node } from 'web-tree-sitter';
import { withTree } from '../../system/syntax-tree.js';
import { languageOf } from './languages.js';
import type { Language } from './languages.js';
import { nameOf } from './naming.js';

export interface Definition {
  /** Such as `Cart.total`. */
  symbol: string;
  /** What other code calls it. Absent for a test, a route or another function that is handed to a call. */
  name?: string;
  /** The class or type that it belongs to. */
  owner?: string;
  /** From its comments and decorators on. */
  startLine: number;
  /** Where it is declared. */
  line: number;
  endLine: number;
  /** Its parameters and result, without spaces. */
  signature: string;
  /** A class, a module or a group of tests. Its members are definitions of their own. */
  isContainer: boolean;
}

const TEST_GROUP =
  /^(?:\w{1,20}\.)?(?:[fx]?describe|context|suite|feature|namespace|shared_examples\w{0,4}|define|included|class_methods)\b/;
const WRAPPERS = new Set(['export_statement', 'decorated_definition', 'expression_statement']);
const DECLARATIONS = new Set(['lexical_declaration', 'variable_declaration', 'type_declaration']);
const PREAMBLE = /comment$|^decorator$|^attribute_item$/;
const DEEPEST = 12;

/** A file's definitions in order, each container before its members. Empty for a language that is not parsed. */
export async function outlineOf(path: string, text: string): Promise<Definition[]> {
  const language = languageOf(path);
  if (!language || text === '') return [];
  return (await withTree(language.grammar, text, (root) => definitionsIn(root, language, text))) ?? [];
}

/** For each line, from 1, the innermost definition that holds it. */
export function byLine(outline: readonly Definition[]): (Definition | undefined)[] {
  const owners = Array.from<Definition | undefined>({
    length: outline.reduce((last, { endLine }) => Math.max(last, endLine), 0) + 1,
  });
  for (const definition of outline) owners.fill(definition, definition.startLine, definition.endLine + 1);
  return owners;
}

function definitionsIn(root: Node, { wholes, containers }: Language, text: string): Definition[] {
  const found: Definition[] = [];
  const open: Definition[] = [];
  // Every line has one owner, so a definition that starts on a line already taken is part of what took it.
  let taken = 0;
  for (const node of root.descendantsOfType([...wholes, ...containers])) {
    if (node.startPosition.row < taken || !node.isNamed) continue;
    const naming = nameOf(node);
    if (!naming) continue;
    const whole = statementOf(naming.holder);
    const line = naming.holder.startPosition.row + 1;
    if (line <= taken) continue;
    while ((open.at(-1)?.endLine ?? Infinity) < line) taken = Math.max(taken, open.pop()?.endLine ?? 0);

    const parent = open.at(-1);
    const groups = containers.includes(node.type) || TEST_GROUP.test(naming.callee ?? '');
    const path = [parent?.symbol, naming.owner, naming.name].filter(Boolean);
    const definition: Definition = {
      symbol: path.join(naming.callee ? ' > ' : '.'),
      name: naming.callee ? undefined : naming.name,
      owner: naming.owner ?? parent?.name,
      startLine: Math.max(taken + 1, firstLine(whole, text)),
      line,
      endLine: whole.endPosition.row + 1,
      signature: signatureOf(node),
      isContainer: groups && open.length < DEEPEST,
    };
    found.push(definition);
    if (definition.isContainer) open.push(definition);
    taken = definition.isContainer ? line : definition.endLine;
  }
  return found;
}

function statementOf(node: Node): Node {
  const { parent } = node;
  const wraps =
    parent && (WRAPPERS.has(parent.type) || (DECLARATIONS.has(parent.type) && parent.namedChildCount === 1));
  return wraps ? statementOf(parent) : node;
}

function firstLine(node: Node, text: string): number {
  // Ruby and Python put the comment above a body's first member beside the body.
  const above = (of: Node) =>
    of.previousNamedSibling ?? (of.parent?.startIndex === of.startIndex ? of.parent.previousNamedSibling : null);
  let first = node;
  for (let other = above(first); other && PREAMBLE.test(other.type); other = above(first)) {
    const before = text.slice(other.startIndex - other.startPosition.column, other.startIndex);
    if (other.endPosition.row < first.startPosition.row - 1 || before.trim() !== '') break;
    first = other;
  }
  return first.startPosition.row + 1;
}

function signatureOf(node: Node): string {
  const parts = ['parameters', 'parameter', 'return_type', 'result'].map(
    (field) => node.childForFieldName(field)?.text,
  );
  return parts.join('').replace(/[\s(),;'"]/g, '');
}
