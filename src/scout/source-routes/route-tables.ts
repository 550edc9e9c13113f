import { withTree } from '../../system/syntax-tree.js';
import type { Imports } from './imports.js';
import { colonSegments } from './pattern.js';
import type { SourceRoute } from './pattern.js';
import type { Project } from './project.js';
import { readTables } from './route-syntax.js';
import type { Declaration, Reference } from './route-syntax.js';

export const TABLE_ROUTER_PACKAGES = ['react-router', 'react-router-dom', 'vue-router', '@angular/router'];

const MOST_READ = 5000;
const MOST_PARSED = 200;
const LARGEST_PARSED = 200_000;
const MOST_STEPS = 20_000;
const DEEPEST = 20;
const NAMED_FOR_ROUTES = /rout(?:e|ing)/i;
const USES_ROUTER = /['"](?:react-router|vue-router|@angular\/router)/;
const USES_HASH =
  /\b(?:createHashRouter\(|createWebHashHistory\(|withHashLocation\(|useHash: ?true|mode: ?['"]hash)|<HashRouter\b|HashRouter as /;

interface Table {
  file: string;
  name: string;
  declarations: Declaration[];
}

/** The pages of the routers that are configured in code: React Router, Vue Router and Angular. */
export async function tableRoutes(
  project: Project,
  imports: Imports,
): Promise<{ routes: SourceRoute[]; usesHash: boolean }> {
  const { tablesByFile, usesHash } = await findTables(project);
  const mounted = new Map<Declaration, Table[]>();

  async function tablesAt({ specifier, name }: Reference, from: string, isModule: boolean): Promise<Table[]> {
    const file = specifier === undefined ? from : imports.resolve(specifier, from);
    if (file === undefined) return [];
    const tables = tablesByFile.get(file) ?? [];
    const named = tables.filter((table) => table.name === name);
    if (named.length > 0 || specifier === undefined) return named;
    if (tables.length > 0 || !isModule) return tables;
    // An Angular module keeps its routes in a routing module beside it.
    return (await imports.of(file)).flatMap((imported) => tablesByFile.get(imported) ?? []);
  }

  async function link(declaration: Declaration, file: string): Promise<void> {
    // In React Router, the view of `admin/*` may hold routes of its own.
    const views = declaration.path?.endsWith('/*') ? declaration.views : [];
    const tables = await Promise.all([
      ...declaration.mounts.map((reference) => tablesAt(reference, file, true)),
      ...views.map((reference) => tablesAt(reference, file, false)),
    ]);
    mounted.set(declaration, [...new Set(tables.flat())]);
    for (const child of declaration.children) await link(child, file);
  }

  const routes: SourceRoute[] = [];
  let steps = 0;
  function walk(declaration: Declaration, file: string, parent: SourceRoute, depth: number): void {
    const { path, line, isPage, views, children } = declaration;
    if (path === undefined || depth > DEEPEST || ++steps > MOST_STEPS) return;
    const own = colonSegments(path);
    const takesRest = own.at(-1)?.endsWith('*') === true;
    // A leading slash starts from the root, except in routes that a view holds.
    const isAbsolute = path.startsWith('/') && parent.segments.at(-1) !== ':rest*';
    const above = isAbsolute ? [] : parent.segments.filter((segment) => segment !== ':rest*');
    const viewFiles = views.flatMap(({ specifier }) => (specifier && imports.resolve(specifier, file)) || []);
    const route = { segments: [...above, ...own], files: [...viewFiles, ...parent.files], declared: { file, line } };
    const tables = mounted.get(declaration) ?? [];
    const isLayout = own.length === 0 && children.length > 0;
    const isNotFound = takesRest && own.length === 1;
    if (isPage && !isLayout && !isNotFound) routes.push(route);
    for (const child of children) walk(child, file, route, depth + 1);
    for (const table of tables) for (const child of table.declarations) walk(child, table.file, route, depth + 1);
  }

  const tables = [...tablesByFile.values()].flat();
  for (const { file, declarations } of tables) for (const declaration of declarations) await link(declaration, file);
  const nested = new Set([...mounted.values()].flat());
  for (const { file, declarations } of tables.filter((table) => !nested.has(table))) {
    for (const declaration of declarations) walk(declaration, file, { segments: [], files: [] }, 0);
  }
  return { routes, usesHash };
}

async function findTables(project: Project): Promise<{ tablesByFile: Map<string, Table[]>; usesHash: boolean }> {
  const scripts = [...project.files]
    .filter((file) => /\.m?[jt]sx?$/.test(file))
    .sort((a, b) => Number(NAMED_FOR_ROUTES.test(b)) - Number(NAMED_FOR_ROUTES.test(a)));
  const tablesByFile = new Map<string, Table[]>();
  let usesHash = false;
  for (const file of scripts.slice(0, MOST_READ)) {
    const text = await project.read(file);
    const isRouteConfig = text.includes('@react-router/dev/routes');
    const isAboutRoutes = USES_ROUTER.test(text) || NAMED_FOR_ROUTES.test(file);
    usesHash ||= isAboutRoutes && USES_HASH.test(text);
    const mayDeclare = isRouteConfig || (isAboutRoutes && /\bpath['"]? ?[:=]/.test(text));
    if (!mayDeclare || text.length > LARGEST_PARSED || tablesByFile.size >= MOST_PARSED) continue;
    const grammar = file.endsWith('ts') ? 'typescript' : 'tsx';
    const found = await withTree(grammar, text, (root) => readTables(root, isRouteConfig));
    tablesByFile.set(
      file,
      [...(found ?? [])].map(([name, declarations]) => ({ file, name, declarations })),
    );
  }
  return { tablesByFile, usesHash };
}
