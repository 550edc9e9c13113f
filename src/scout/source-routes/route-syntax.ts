import type { Node } from 'web-tree-sitter';

const VIEWS = ['component', 'components', 'element', 'Component', 'lazy', 'loadComponent'];
const CONFIG_CALLS = ['route', 'index', 'layout', 'prefix'];
const DEEPEST = 100;

/** Something defined elsewhere: a name in this file, or a module and perhaps one of its exports. */
export interface Reference {
  specifier?: string | undefined;
  name?: string | undefined;
}

/** A route as one file writes it. */
export interface Declaration {
  /** Empty for an index or a layout. Undefined when it is computed. */
  path: string | undefined;
  line: number;
  isPage: boolean;
  views: Reference[];
  children: Declaration[];
  /** Tables of further children. */
  mounts: Reference[];
}

/** The routes that a file declares, by the name of the variable that holds them. */
export function readTables(root: Node, isRouteConfig: boolean): Map<string, Declaration[]> {
  const origins = originsIn(root);
  const referencesIn = (node: Node | undefined): Reference[] =>
    node
      ? [
          ...dynamicImportsIn(node),
          ...node.descendantsOfType('identifier').flatMap(({ text }) => origins.get(text) ?? { name: text }),
        ]
      : [];

  function declarationsIn(node: Node | undefined, depth: number): Declaration[] {
    if (!node || depth > DEEPEST) return [];
    const own = fromObject(node, depth) ?? fromElement(node, depth) ?? fromCall(node, depth);
    return own ? [own] : node.namedChildren.flatMap((child) => declarationsIn(child, depth + 1));
  }

  function fromFields(node: Node, fields: Map<string, Node | undefined>, children: Declaration[]): Declaration {
    const views = VIEWS.flatMap((name) => referencesIn(fields.get(name)));
    const listed = fields.get('children');
    const named = (listed?.type === 'array' ? listed.namedChildren : [listed]).filter(
      (item) => item?.type === 'identifier' || item?.type === 'spread_element',
    );
    const isForward = views.some(({ name }) => name === 'Navigate' || name === 'Redirect');
    return {
      path: fields.has('path') ? literalOf(fields.get('path')) : '',
      line: (fields.get('path') ?? node).startPosition.row + 1,
      isPage: VIEWS.some((name) => fields.has(name)) && !isForward && !fields.has('outlet'),
      views,
      children,
      mounts: [...named, fields.get('loadChildren')].flatMap(referencesIn),
    };
  }

  function fromObject(node: Node, depth: number): Declaration | undefined {
    if (node.type !== 'object') return undefined;
    const fields = new Map(
      node.namedChildren.map((member) => {
        const key = member.childForFieldName('key') ?? member.childForFieldName('name') ?? member;
        return [literalOf(key) ?? key.text, member.childForFieldName('value') ?? member];
      }),
    );
    const nests = fields.has('children') || fields.has('loadChildren');
    const hasView = VIEWS.some((name) => fields.has(name));
    const isRoute = fields.has('path') || fields.has('index') ? hasView || nests : hasView && nests;
    return isRoute ? fromFields(node, fields, declarationsIn(fields.get('children'), depth + 1)) : undefined;
  }

  function fromElement(node: Node, depth: number): Declaration | undefined {
    const tag = node.type === 'jsx_self_closing_element' ? node : node.childForFieldName('open_tag');
    if (!tag?.childForFieldName('name')?.text.endsWith('Route')) return undefined;
    const attributes = tag.namedChildren.filter(({ type }) => type === 'jsx_attribute');
    const fields = new Map(attributes.map(({ namedChildren: [name, value] }) => [name?.text ?? '', value]));
    const inside = tag === node ? [] : node.namedChildren.slice(1, -1);
    const children = inside.flatMap((child) => declarationsIn(child, depth + 1));
    // Before version 6, a route's page was its content.
    if (children.length === 0 && inside.length > 0 && !fields.has('element')) fields.set('element', node);
    return fromFields(node, fields, children);
  }

  function fromCall(node: Node, depth: number): Declaration | undefined {
    const name = isRouteConfig && node.type === 'call_expression' && node.childForFieldName('function')?.text;
    if (!name || !CONFIG_CALLS.includes(name)) return undefined;
    const given = node.childForFieldName('arguments')?.namedChildren ?? [];
    const file = name === 'prefix' ? undefined : literalOf(given[name === 'route' ? 1 : 0]);
    return {
      path: name === 'route' || name === 'prefix' ? literalOf(given[0]) : '',
      line: node.startPosition.row + 1,
      // A module with no markup is a resource route.
      isPage: name !== 'layout' && file?.endsWith('x') === true,
      views: file ? [{ specifier: `./${file}` }] : [],
      children: given.flatMap((argument) => declarationsIn(argument, depth + 1)),
      mounts: [],
    };
  }

  const tables = new Map<string, Declaration[]>();
  for (const statement of root.namedChildren) {
    const name = (statement.childForFieldName('declaration') ?? statement).firstNamedChild?.childForFieldName('name');
    const found = declarationsIn(statement, 0);
    if (found.length > 0) tables.set(name?.text ?? `line ${statement.startPosition.row}`, found);
  }
  return tables;
}

/** Where each imported name comes from, be it by a statement or by `lazy(() => import(…))`. */
function originsIn(root: Node): Map<string, Reference> {
  const origins = new Map<string, Reference>();
  for (const statement of root.namedChildren) {
    const specifier = literalOf(statement.childForFieldName('source'));
    const [loaded] = statement.type === 'lexical_declaration' ? dynamicImportsIn(statement) : [];
    const names = specifier || loaded ? statement.descendantsOfType('identifier') : [];
    if (specifier) for (const { text } of names) origins.set(text, { specifier, name: text });
    else if (loaded && names[0] && !statement.text.includes('path')) origins.set(names[0].text, loaded);
  }
  return origins;
}

function dynamicImportsIn(node: Node): Reference[] {
  return node.descendantsOfType('import').map(({ parent }) => ({
    specifier: literalOf(parent?.childForFieldName('arguments')?.namedChildren.find(({ type }) => type !== 'comment')),
  }));
}

function literalOf(node: Node | null | undefined): string | undefined {
  const inner = node?.type === 'jsx_expression' ? node.firstNamedChild : node;
  const isLiteral = inner?.type === 'string' || (inner?.type === 'template_string' && !inner.text.includes('${'));
  return isLiteral ? inner.text.slice(1, -1) : undefined;
}
