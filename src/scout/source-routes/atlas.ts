import { SAMPLES } from '../frontier/frontier.js';
import { partsOf } from '../frontier/site.js';
import { matches, patternOf, plainPathOf } from './pattern.js';
import type { SourceRoute } from './pattern.js';
import type { DeclaredRoutes } from './read-source.js';

const MOST_TOUCHED = 30;
/** Error pages, and pages that end a flow and make no sense without the token or state that it hands them. */
const NOT_BY_ITSELF =
  /\/(?:[45]\d\d|not-?found|error|[\w-]{0,30}(?:callback|success)|oauth2?|confirm(?:ation)?|verify[\w-]{0,30}|reset[\w-]{0,30}|redirect)(?:\/|$)/i;

/** Lays the routes that the source declares over the running app, and keeps track of which the crawl has met. */
export class Atlas {
  /** What comes before a declared path in a route: a base path, and `#` for a hash router. */
  readonly #prefix: string;
  readonly #plainPaths: Set<string>;
  readonly #touched: readonly SourceRoute[];
  readonly #unmet: Set<SourceRoute>;
  readonly #seen = new Set<string>();
  readonly #samples = new Map<SourceRoute, number>();

  constructor({ routes, touched, usesHash }: DeclaredRoutes, start: string) {
    const { path, hash } = partsOf(start);
    this.#prefix = usesHash || hash ? `${path}${hash.startsWith('#!') ? '#!' : '#'}` : baseOf(path, routes);
    this.#plainPaths = new Set(routes.flatMap((route) => plainPathOf(route) ?? []));
    this.#touched = touched.slice(0, MOST_TOUCHED);
    this.#unmet = new Set(routes);
    this.meet(start);
  }

  /** The routes that the change affects and that need no parameter. */
  get touched(): string[] {
    return this.#addressesOf(this.#touched.filter((route) => this.#unmet.has(route)));
  }

  /** The routes that need no parameter and that nothing has led to. */
  get unlinked(): string[] {
    return this.#addressesOf([...this.#unmet]);
  }

  /** The patterns that need a parameter and that nothing has led to. */
  get unmatched(): string[] {
    return [...this.#unmet].filter((route) => !plainPathOf(route)).map((route) => this.#prefix + patternOf(route));
  }

  /** Notes a route that the app revealed. True if it is one of the first to show a page that the change affects. */
  meet(route: string): boolean {
    const path = this.#declaredPathOf(route);
    if (path === undefined || this.#seen.has(path)) return false;
    this.#seen.add(path);
    // `/users/new` is not an example of `/users/:id`.
    const shows = (declared: SourceRoute) =>
      matches(declared, path) && (!this.#plainPaths.has(path) || plainPathOf(declared) === path);
    for (const declared of this.#unmet) if (shows(declared)) this.#unmet.delete(declared);
    const touched = this.#touched.find(shows);
    if (!touched) return false;
    const samples = (this.#samples.get(touched) ?? 0) + 1;
    this.#samples.set(touched, samples);
    return samples <= SAMPLES;
  }

  #declaredPathOf(route: string): string | undefined {
    const { path, hash } = partsOf(route);
    const whole = path + (hash || (/#!?$/.exec(this.#prefix)?.[0] ?? ''));
    if (!`${whole}/`.startsWith(`${this.#prefix}/`)) return undefined;
    return whole.slice(this.#prefix.length).replace(/(?:\/index)?\.html$|\/$/, '') || '/';
  }

  #addressesOf(routes: readonly SourceRoute[]): string[] {
    const paths = routes.flatMap((route) => plainPathOf(route) ?? []).filter((path) => !NOT_BY_ITSELF.test(path));
    return [...new Set(paths)].map((path) => this.#prefix + path);
  }
}

/** The shortest start of the path that leaves a declared route, or nothing, after it. */
function baseOf(start: string, routes: readonly SourceRoute[]): string {
  const words = start.split('/').filter((word) => word !== '' && word !== 'index.html');
  const cut = words.findIndex((_, index) => routes.some((route) => matches(route, words.slice(index).join('/'))));
  return ['', ...(cut < 0 ? words : words.slice(0, cut))].join('/');
}
