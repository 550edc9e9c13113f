import { routeMatcher } from '../../findings/route-pattern.js';
import { hazardOf } from './link-safety.js';
import type { Hazard, LinkSigns } from './link-safety.js';
import { pageKey, partsOf } from './site.js';
import type { Site } from './site.js';

const FILE =
  /\.(?:pdf|zip|gz|tgz|bz2|xz|7z|rar|tar|dmg|exe|msi|deb|rpm|apk|iso|jar|whl|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|webm|mov|ogg|wav|csv|tsv|txt|json|xml|rss|atom|ics|vcf|docx?|xlsx?|pptx?|od[tsp]|epub|woff2?|ttf|css|wasm|ya?ml)$/i;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|map)$/i;

export type Barrier = Hazard | 'excluded';

/** Where the scout may go. */
export class Bounds {
  readonly site: Site;
  /** The routes that the user named, which are trusted whatever they look like. */
  readonly named: readonly string[];
  readonly #isExcluded: (route: string) => boolean;
  readonly #trusted: Set<string>;
  /** The app's own folder may have any name. */
  readonly #prefix: string;

  constructor(site: Site, { routes, exclude }: { routes: readonly string[]; exclude: readonly string[] }) {
    this.site = site;
    this.named = routes.flatMap((route) => site.routeFor(route) ?? []);
    this.#isExcluded = routeMatcher(exclude);
    this.#trusted = new Set([site.startRoute, ...this.named].map(pageKey));
    this.#prefix = hazardOf(site.folder) ? site.folder.slice(0, -1) : '';
  }

  barrierTo(route: string, link?: LinkSigns): Barrier | undefined {
    if (this.#isExcluded(route)) return 'excluded';
    return this.#hazardOf(route, link);
  }

  /** For the hops of redirects and a page's own navigations. A frame may show a third party; the tab never does. */
  mayLoad(url: string, into: 'tab' | 'frame'): boolean {
    const route = this.site.routeOf(url);
    // A sign-in service in `origins` may send the tab straight back.
    if (route === undefined) return into === 'frame' || this.site.isApp(url);
    // A request has no hash, so a page that was let in by its hash route is asked for without one.
    return !this.barrierTo(route) || pageKey(route) === pageKey(this.site.startRoute.split('#', 1)[0] ?? '');
  }

  /** Whether a request of any kind would sign the visitor out. */
  endsSession(url: URL): boolean {
    if (!this.site.isApp(url.href) || FILE.test(url.pathname) || SOURCE_FILE.test(url.pathname)) return false;
    return this.#hazardOf(`${url.pathname}${url.search}`) === 'sign-out';
  }

  #hazardOf(route: string, link?: LinkSigns): Hazard | undefined {
    if (this.#trusted.has(pageKey(route))) return undefined;
    return hazardOf(route.startsWith(this.#prefix) ? route.slice(this.#prefix.length) : route, link);
  }
}

/** Whether a route names something to download or view, which is checked and not visited. */
export function namesFile(route: string): boolean {
  const { path, hash } = partsOf(route);
  return hash === '' && FILE.test(path);
}
