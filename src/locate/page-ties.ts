import { percentDecoded } from '../base/lenient.js';
import { oneLine } from '../base/text.js';
import { segmentsOf } from './addresses.js';
import { extensionOf, isProse } from './file-kinds.js';
import type { SourceFile } from './source-file.js';

/** The page on which a string was seen. */
export interface Page {
  url: string;
  /** As the server sends it. */
  html: string | undefined;
  /** The repository's file that is served as this page. */
  file: SourceFile | undefined;
}

/**
 * How a file relates to a page. `own`: it is named after the page, or has its title. `other`: it certainly makes
 * another page. `doubtful`: it makes some page, and nothing says that it is this one. `shared`: any page may use it.
 */
export type Tie = 'own' | 'other' | 'doubtful' | 'shared';

const PAGE_FOLDERS = /(?:^|\/)(?:pages|routes|views|screens|templates)\//i;
const SHARED_NAMES = /(?:^|\/)_|layout|partial|include|component|shared|(?:^|\/)(?:base|header|footer|nav\w{0,10})\./i;
const NAMED_BY_FOLDER = /^(?:index|_index|\+?page)$/i;
const ROOT_FOLDERS = /^(?:app|pages|routes|views|templates|src|public|content|docs?|home)$/i;

export function tieOf(file: SourceFile, page: Page): Tie {
  if (isWholeDocument(file)) {
    if (page.file) return file.path === page.file.path ? 'own' : 'other';
    const [written, shown] = [titleOf(file.text), titleOf(page.html ?? '')];
    const isTemplate = /\{[{%]|<[%?]|\$\{/.test(file.text);
    if (written && shown && !/[{<%@]/.test(written) && written !== shown) return 'other';
    if (isNamedAfter(file.path, page.url)) return 'own';
    return isTemplate ? 'shared' : 'doubtful';
  }
  const isPage = isProse(file.path) || PAGE_FOLDERS.test(file.path) || /(?:^|\/)\+?page\.\w+$/.test(file.path);
  if (!isPage || SHARED_NAMES.test(file.path)) return 'shared';
  if (isNamedAfter(file.path, page.url)) return 'own';
  return isProse(file.path) || isRoutedByFolder(file.path) ? 'other' : 'doubtful';
}

function isWholeDocument({ path, text }: SourceFile): boolean {
  return ['html', 'htm', 'xhtml'].includes(extensionOf(path)) && /<(?:!doctype|html|body|title)\b/i.test(text);
}

function titleOf(html: string): string | undefined {
  const start = html.search(/<title>/i);
  const title = start === -1 ? undefined : /^<title>([^]*?)<\/title>/i.exec(html.slice(start, start + 500))?.[1];
  return title && oneLine(title);
}

/** `app/about/page.tsx` can only be `/about`, whereas `pages/Dashboard.tsx` is wherever a router puts it. */
function isRoutedByFolder(path: string): boolean {
  return /(?:^|\/)(?:\+page\.svelte|page\.[jt]sx?)$/.test(path) && !/[[(@]/.test(path);
}

function isNamedAfter(path: string, url: string): boolean {
  const { pathname, hash } = new URL(url);
  const route = segmentsOf(percentDecoded(`${pathname}/${hash.startsWith('#/') ? hash.slice(1) : ''}`))
    .map(stemOf)
    .filter((segment) => segment !== 'index');
  const name = segmentsOf(path)
    .map(stemOf)
    .findLast((segment) => !NAMED_BY_FOLDER.test(segment) && !/^[[(]/.test(segment));
  if (route.length === 0) return name === undefined || ROOT_FOLDERS.test(name);
  return name !== undefined && route.some((segment) => simplified(segment) === simplified(name));
}

function stemOf(segment: string): string {
  return segment.replace(/[.?].*/s, '');
}

/** `OrderHistoryPage`, `order-history` and the dated post `2024-05-01-order-history` are one name. */
function simplified(name: string): string {
  return name
    .toLowerCase()
    .replace(/^[\d-]+(?=\p{L})|[^\p{L}\p{N}]/gu, '')
    .replace(/(?<=.)(?:page|view|screen)$/, '');
}
