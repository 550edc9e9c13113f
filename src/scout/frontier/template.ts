import { partsOf } from './site.js';

const MONTH =
  /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/i;
/** Parameters whose value picks among data, not among pages. */
const DATA_PARAMETER =
  /^(?:q|s|o|query|search|term|keywords?|sort|sort_?by|order|order_?by|ordering|dir|direction|cursor|after|before|offset|tags?|date|day|week|month|year|from|to|next|ref|source|redirect.*|return.*|callback.*|continue|.*id|slug|.*token|filter.*|_.*)$/i;

/** A number, date, code or random string: something that names a record rather than a page. */
export function isIdentifier(word: string): boolean {
  if (word.length > 200) return true;
  if (/^-?\d+$|^\d{4}-(?:W?\d\d?|Q\d)(?:-\d\d?(?:T[\d:.%AZ+-]*)?)?$|^\d\d?-\d\d?-\d{4}$/.test(word)) return true;
  if (/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(word)) return true;
  if (/^[0-9a-f]{8,}$/i.test(word)) return /\d/.test(word);
  if (/^[A-Z]{1,5}[-_]?\d{3,}(?:-\d+)?$/.test(word)) return true;
  return isRandom(word);
}

/** Words keep to one kind of character for a while. Random strings do not. */
function isRandom(word: string): boolean {
  if (word.length < 12 || !/^[\w-]+$/.test(word)) return false;
  const runs = word.match(/[A-Z][a-z]{3,}|[a-z]+|[A-Z]+|\d+/g) ?? [];
  const separators = word.split(/[-_]/).length - 1;
  const readable = (word.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join('');
  return separators <= 2 && (runs.length - separators) / word.length >= 0.28 && readable.length < word.length * 0.55;
}

function pathTemplate(path: string): string {
  const segments = path.split('/');
  return segments
    .map((segment, index) => {
      const [extension = ''] = /\.[a-z][a-z\d]{1,4}$/i.exec(segment) ?? [];
      const stem = segment.slice(0, segment.length - extension.length);
      const followsYear = /^\d{4}$/.test(segments[index - 1] ?? '');
      return isIdentifier(stem) || (followsYear && MONTH.test(stem)) ? `:id${extension}` : segment;
    })
    .join('/');
}

/** The route's template without its parameters. */
export function pathTemplateOf(route: string): string {
  const { path, hash } = partsOf(route);
  return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}

/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
export function templateOf(route: string): string {
  const { query } = partsOf(route);
  const isData = (name: string, value: string) =>
    // Facets combine without end, so only a parameter or two can name a page.
    query.length > 2 ||
    DATA_PARAMETER.test(name) ||
    isIdentifier(value) ||
    MONTH.test(value) ||
    /^[\d.,-]+$/.test(value);
  const parameters = query.map(([name, value]) => `${name}=${isData(name, value) ? ':' : value}`);
  return `${pathTemplateOf(route)}${query.length > 0 ? '?' : ''}${[...new Set(parameters)].sort().join('&')}`;
}

/** Like a template, but blind to every number: `/week-1` and `/week-2` are one series. */
export function seriesOf(route: string): string {
  return templateOf(route).replace(/\d+/g, '0');
}

/** The part of the site that a route is in. Parts take turns when not every page can be visited. */
export function sectionOf(route: string): string {
  const path = pathTemplateOf(route).replace(/\/$/, '');
  return path.slice(0, path.lastIndexOf('/')) || path;
}

/** A relative link on a page that every address serves makes `/a/a/a/…` for ever. */
export function repeatsItself(route: string): boolean {
  const segments = pathTemplateOf(route)
    .split('/')
    .filter((segment) => segment !== '' && segment !== ':id');
  return segments.length - new Set(segments).size >= 3 || route.length > 2000;
}

/** Names a script, image or endpoint so that a new build, record or cache-buster does not rename it. */
export function resourceKey(address: string): string {
  const { pathname, searchParams } = new URL(address, 'http://app');
  // An image optimiser has one path for every image.
  const inner = searchParams.get('url') ?? searchParams.get('src');
  const path = inner?.startsWith('/') ? partsOf(inner).path : pathname;
  return pathTemplate(withoutBuildHash(path));
}

function withoutBuildHash(path: string): string {
  return path.replace(
    /[.-]([\w-]{8}|[0-9a-z]{6,32})((?:\.(?:min|chunk|bundle))?\.\w{2,5})$/,
    (whole, hash: string, end: string) =>
      isBuildHash(hash) && (/\D/.test(hash) || /(?:js|css)$/.test(end)) ? end : whole,
  );
}

function isBuildHash(word: string): boolean {
  if (/^[0-9a-f]+$/.test(word)) return /\d/.test(word) || word.length >= 8;
  if (/^[A-Z]?[a-z]+(?:[-_][a-z]+)?[-_]?\d{0,4}$|^\d+x\d+$/.test(word)) return false;
  return word.length >= 8 && /[A-Z\d]/.test(word);
}
