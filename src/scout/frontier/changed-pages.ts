import { readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { within } from '../../system/paths.js';

const LARGEST_PAGE = 20_000_000;

/** The routes of the served pages among the changed files. */
export async function changedPages(paths: Iterable<string>, workspace: string, serveRoot: string): Promise<string[]> {
  const routes: string[] = [];
  for (const path of [...paths].filter((name) => /\.html?$/i.test(name)).sort()) {
    const file = join(workspace, path);
    const segments = within(serveRoot, file)?.split(sep);
    // Error pages, layouts and fragments are not meant to be opened by their own address.
    if (!segments || segments.some((name) => /^[._]|^[45]\d[\dx]\.|^node_modules$/.test(name))) continue;
    const html = await textOf(file).catch(() => '');
    if (!/<(?:!doctype|html|title)\b/i.test(html)) continue;
    const address = `/${segments.map((name) => name.replace(/[%?#]/g, encodeURIComponent)).join('/')}`;
    routes.push(new URL(address, 'http://app').pathname.replace(/\/index\.html$/, '/'));
  }
  return routes;
}

async function textOf(file: string): Promise<string> {
  const stats = await stat(file);
  return stats.isFile() && stats.size <= LARGEST_PAGE ? readFile(file, 'utf8') : '';
}
