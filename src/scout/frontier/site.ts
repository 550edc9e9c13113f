import { Secrets } from '../../base/secrets.js';

const TRACKING =
  /^(?:utm_.*|_ga|_gl|[gfd]b?clid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(?:enc|mi)|mkt_tok|ref_src|phpsessid|jsessionid)$/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);

/** Which addresses belong to the app, and the route that each stands for. */
export class Site {
  readonly origin: string;
  readonly startRoute: string;
  readonly #start: URL;
  readonly #others: readonly string[];
  readonly #secrets: Secrets;

  constructor(start: string, origins: readonly string[] = [], secrets = new Secrets()) {
    this.#secrets = secrets;
    this.#start = new URL(start);
    this.origin = this.#start.origin;
    this.startRoute = routeOfUrl(this.#start);
    this.#others = origins.map((origin) => new URL(origin).origin);
  }

  /** Served by the app, or by one of its other `origins`. */
  isApp(address: string): boolean {
    const url = parse(address);
    return url !== undefined && (this.#isHome(url) || this.#others.includes(url.origin));
  }

  /** Undefined for an address that is not a page of the app's own origin. */
  routeOf(address: string): string | undefined {
    const url = parse(address);
    return url && this.#isHome(url) ? routeOfUrl(url) : undefined;
  }

  /** Whether an address is this route's page, however it is spelt. */
  isPage(address: string, route: string): boolean {
    const own = this.routeOf(address);
    return own !== undefined && pageKey(own) === pageKey(route);
  }

  /** The same site under its canonical name: with https, or with or without `www`. */
  isAlias(address: string): boolean {
    const bare = ({ hostname }: URL) => (LOOPBACK.has(hostname) ? 'localhost' : hostname.replace(/^www\./, ''));
    const url = parse(address);
    if (!url || url.origin === this.origin || bare(url) !== bare(this.#start)) return false;
    return url.port === this.#start.port || (url.protocol === 'https:' && this.#start.protocol === 'http:');
  }

  /** Joined as text, because as a relative address `//x` would name another host. */
  urlOf(route: string): string {
    return `${this.origin}${route}`;
  }

  /** The route that an entry of `routes` names. One with no leading slash is relative to the start. */
  routeFor(written: string): string | undefined {
    return URL.canParse(written, this.#start) ? this.routeOf(new URL(written, this.#start).href) : undefined;
  }

  /** The folder that the start page is in, with its last slash. */
  get folder(): string {
    const { pathname } = this.#start;
    return /\/[^/.]{1,200}$/.test(pathname) ? `${pathname}/` : pathname.slice(0, pathname.lastIndexOf('/') + 1);
  }

  /** Text without the app's hosts and ports, which differ from run to run. */
  withoutHosts(text: string): string {
    return [this.origin, ...this.#others]
      .flatMap((origin) => [
        origin,
        origin.replace(/^http/, 'ws'),
        ...(/:\d+$/.test(origin) ? [new URL(origin).host] : []),
      ])
      .reduce((result, name) => result.replaceAll(name, ''), text);
  }

  /** The same, and without secrets: a job's token or a session's cookie is new in each run too. */
  withoutHostsOrSecrets(text: string): string {
    return this.withoutHosts(this.#secrets.redact(text));
  }

  #isHome(url: URL): boolean {
    const { protocol, port, hostname } = this.#start;
    if (url.protocol !== protocol || url.port !== port) return false;
    return url.hostname === hostname || (LOOPBACK.has(url.hostname) && LOOPBACK.has(hostname));
  }
}

function parse(address: string): URL | undefined {
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

/** Path, query and hash route. `#/x` and `#!/x` are routes; `#x` is a place on the page. */
export function routeOfUrl({ pathname, search, hash }: URL): string {
  const query = search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=', 1)[0] ?? ''))
    .join('&');
  const path = pathname.replace(/;jsessionid=[^/]*/i, '');
  return `${path}${query && `?${query}`}${/^#!?\//.test(hash) ? hash : ''}`;
}

/** A route or an address without its parameters, or those of its hash route. */
export function withoutQuery(route: string): string {
  return route.replace(/\?[^#]*/g, '');
}

export interface RouteParts {
  path: string;
  /** The path of the hash route, with its `#`. */
  hash: string;
  /** The parameters of both. */
  query: [string, string][];
}

export function partsOf(route: string): RouteParts {
  const cut = (text: string, mark: string): [string, string] => {
    const at = text.indexOf(mark);
    return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
  };
  const [page, fragment] = cut(route, '#');
  const [path, search] = cut(page, '?');
  const [hash, hashSearch] = cut(fragment, '?');
  return { path, hash, query: [...new URLSearchParams(search), ...new URLSearchParams(hashSearch)] };
}

/** The same for every spelling of one page: `/a/` and `/a/index.html`, or parameters in another order. */
export function pageKey(route: string): string {
  const { path, hash, query } = partsOf(route);
  const parameters = query.map((pair) => pair.join('=')).sort();
  return [path.replace(/\/index\.html?$/, '/'), hash.replace(/^#!?\/$/, ''), ...parameters].join('\n');
}
