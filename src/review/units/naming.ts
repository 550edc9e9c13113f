import type { Node } from 'web-tree-sitter';
import { oneLine, truncate } from '../../base/text.js';

export interface Naming {
  name: string;
  /** The node that spans the whole definition. */
  holder: Node;
  /** What the definition belongs to, where nesting does not say: a Go receiver, or the object that holds a function. */
  owner?: string;
  /** Set for a function handed to a call, such as a test or a route. Nothing calls it by name. */
  callee?: string;
}

const LONGEST_NAME = 80;
const ANONYMOUS = new Set(['arrow_function', 'function_expression', 'generator_function', 'class']);
const PASSES_ON = new Set(
  'arguments call_expression new_expression member_expression parenthesized_expression await_expression as_expression satisfies_expression'.split(
    ' ',
  ),
);
/** The nodes that give a value a name, and the field that holds it. */
const BINDERS: Record<string, string> = {
  variable_declarator: 'name',
  public_field_definition: 'name',
  field_definition: 'property',
  pair: 'key',
  assignment_expression: 'left',
};

/** What a function, type or class is called. Undefined for one that is only part of an expression. */
export function nameOf(node: Node): Naming | undefined {
  if (node.type === 'do_block') return node.parent ? afterCall(node.parent, node.parent) : undefined;
  const own = node.childForFieldName(node.type === 'impl_item' ? 'type' : 'name');
  if (ANONYMOUS.has(node.type) && own?.type !== 'constant' && own?.type !== 'scope_resolution') return afterUse(node);
  if (!own) return undefined;
  const receiver = node.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text;
  const name = (own.type === 'generic_type' ? own.firstNamedChild : undefined) ?? own;
  return { name: label(name), holder: node, owner: receiver ?? objectName(node) };
}

function afterUse(node: Node): Naming | undefined {
  let call: Node | undefined;
  for (let parent = node.parent; parent; parent = parent.parent) {
    const field = BINDERS[parent.type];
    const bound = field && parent.childForFieldName(field);
    if (bound) return afterBinding(bound, parent, node);
    if (parent.type === 'export_statement') return { name: ownName(node) ?? 'default', holder: parent };
    if (parent.type === 'expression_statement') return call && afterCall(call, parent);
    if (!PASSES_ON.has(parent.type)) return undefined;
    if (parent.type === 'arguments') call ??= parent.parent ?? undefined;
    // A function that is called on the spot is only a scope around the definitions in it.
    else if (parent.type === 'call_expression' && !call) return undefined;
  }
  return undefined;
}

function afterBinding(bound: Node, holder: Node, value: Node): Naming {
  const path = label(bound)
    .split('.')
    .filter((part) => !['module', 'exports', 'prototype', 'this'].includes(part));
  const name = path.pop()?.replace(/^['"]|['"]$/g, '') ?? ownName(value) ?? 'default';
  return { name, holder, owner: path.pop() ?? objectName(holder) };
}

/** Such as `it('adds')` or `app.get('/cart')`. */
function afterCall(call: Node, holder: Node): Naming | undefined {
  let target = call.childForFieldName('function') ?? call.childForFieldName('method');
  // As in `it.each(cases)('adds', ...)`.
  if (target?.type === 'call_expression') target = target.childForFieldName('function');
  if (!target) return undefined;
  const callee = label(target);
  const first = call.childForFieldName('arguments')?.firstNamedChild;
  const title = first && /string|symbol|constant/.test(first.type) ? label(first).replace(/^['"`]|['"`]$/g, '') : '';
  return { name: title ? `${callee}('${title}')` : `${callee}()`, holder, callee };
}

function objectName(member: Node): string | undefined {
  const { parent } = member;
  const declarator = parent?.type === 'object' ? parent.parent : undefined;
  return declarator?.type === 'variable_declarator' ? ownName(declarator) : undefined;
}

function ownName(node: Node): string | undefined {
  const name = node.childForFieldName('name');
  return name ? label(name) : undefined;
}

function label(node: Node): string {
  return truncate(oneLine(node.text), LONGEST_NAME);
}
