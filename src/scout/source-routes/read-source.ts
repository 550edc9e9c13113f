import { realpath } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { ChangedLines } from '../../git/changed-lines.js';
import { FILE_ROUTER_PACKAGES, fileRoutes } from './file-routers.js';
import { readImports } from './imports.js';
import type { SourceRoute } from './pattern.js';
import { openProject } from './project.js';
import { TABLE_ROUTER_PACKAGES, tableRoutes } from './route-tables.js';
import { touchedRoutes } from './touched.js';

const MOST_ROUTES = 2000;

export interface DeclaredRoutes {
  routes: SourceRoute[];
  /** Those that the change affects, the most directly affected first. */
  touched: SourceRoute[];
  usesHash: boolean;
}

const NO_ROUTES: DeclaredRoutes = { routes: [], touched: [], usesHash: false };

/** Reads the routes of the package in `folder`, running none of its code. Paths in `changed` start at `workspace`. */
export async function readSourceRoutes(
  folder: string,
  workspace: string,
  changed: ChangedLines,
): Promise<DeclaredRoutes> {
  const project = await openProject(folder, [...FILE_ROUTER_PACKAGES, ...TABLE_ROUTER_PACKAGES]);
  if (!project) return NO_ROUTES;
  const imports = await readImports(project);
  const byFile = fileRoutes(project);
  // A framework that routes by file name brings a router of its own along.
  const hasTables = byFile.length === 0 && project.dependsOn(...TABLE_ROUTER_PACKAGES);
  const found = hasTables ? await tableRoutes(project, imports) : { routes: byFile, usesHash: false };
  const routes = found.routes.slice(0, MOST_ROUTES);

  const [home, root] = await Promise.all([realpath(folder), realpath(workspace)]);
  const own = new Map(
    [...changed].map(([path, lines]) => [relative(home, join(root, path)).replaceAll(sep, '/'), lines]),
  );
  return { routes, touched: await touchedRoutes(routes, imports, own), usesHash: found.usesHash };
}
