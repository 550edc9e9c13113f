import { gunzipSync } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { routeOfUrl } from './site.js';
import type { Site } from './site.js';

const MOST_FILES = 12;
const MOST_ENTRIES = 5000;
const LARGEST_FILE = 20_000_000;

export interface SitemapEntry {
  route: string;
  /** It was listed under another host, usually production's, whose pages this build may not have. */
  borrowed: boolean;
}

/** Reads a route of the app. Undefined unless it answers with success. */
export type ReadRoute = (route: string) => Promise<Uint8Array | undefined>;

/** The pages that the app's sitemaps list. Whatever host they name, only the app is asked. */
export async function readSitemaps(site: Site, read: ReadRoute): Promise<SitemapEntry[]> {
  const robots = textOf(await read('/robots.txt'));
  const declared = robots.split('\n').flatMap((line) => /^sitemap:\s*(\S+)/i.exec(line.trim())?.[1] ?? []);
  const files = new Set([`${site.folder}sitemap.xml`, '/sitemap.xml', ...urlsOf(declared, site).map(routeOfUrl)]);
  const pages: URL[] = [];
  let filesRead = 0;
  for (const file of files) {
    if (++filesRead > MOST_FILES || pages.length >= MOST_ENTRIES) break;
    const { isIndex, addresses } = parseSitemap(textOf(await read(file)));
    for (const url of urlsOf(addresses.slice(0, MOST_ENTRIES), site)) {
      if (isIndex) files.add(routeOfUrl(url));
      else pages.push(url);
    }
  }
  const home = commonestHost(pages);
  return pages
    .filter((url) => url.host === home || site.routeOf(url.href) !== undefined)
    .map((url) => ({ route: routeOfUrl(url), borrowed: site.routeOf(url.href) === undefined }));
}

function parseSitemap(xml: string): { isIndex: boolean; addresses: string[] } {
  const open: string[] = [];
  const addresses: string[] = [];
  let root = '';
  let text = '';
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => {
    root ||= name;
    open.push(name);
    text = '';
  });
  parser.on('text', (part) => (text += part));
  parser.on('cdata', (part) => (text += part));
  parser.on('closetag', () => {
    if (open.pop() === 'loc' && open.length === 2) addresses.push(text.trim());
  });
  // What comes before a mistake is still worth having.
  parser.on('error', () => {});
  if (/<(?:urlset|sitemapindex)\b/.test(xml)) parser.write(xml).close();
  return { isIndex: root === 'sitemapindex', addresses };
}

function urlsOf(addresses: readonly string[], site: Site): URL[] {
  return addresses
    .filter((address) => address !== '' && URL.canParse(address, site.origin))
    .map((address) => new URL(address, site.origin))
    .filter(({ protocol }) => protocol === 'http:' || protocol === 'https:');
}

function commonestHost(urls: readonly URL[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { host } of urls) counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function textOf(body: Uint8Array = new Uint8Array()): string {
  const isZipped = body[0] === 0x1f && body[1] === 0x8b;
  try {
    return new TextDecoder().decode(isZipped ? gunzipSync(body, { maxOutputLength: LARGEST_FILE }) : body);
  } catch {
    return '';
  }
}
