import type { PageEvidence } from '../../gather/evidence.js';
import { pageKey } from '../../frontier/site.js';
import type { Site } from '../../frontier/site.js';
import { pathTemplateOf } from '../../frontier/template.js';
import { isData } from '../../rules/requests.js';

/** A page, or a data request that a page makes while it loads. */
export interface Read {
  kind: 'page' | 'data';
  /** A route, or a whole address on another of the app's origins. */
  target: string;
  /** The same for reads that differ only in a record's id or in their parameters. */
  template: string;
  /** The page that it is, or that makes it. */
  from: string;
}

interface Page {
  route: string;
  links: string[];
  data: string[];
  text: string;
}

/** What the pages of one role link to, ask for and show. */
export class Reads {
  readonly #site: Site;
  readonly #pages = new Map<string, Page>();

  constructor(site: Site) {
    this.#site = site;
  }

  note(asked: string, { route, links, addresses, requests, wording }: PageEvidence): void {
    const site = this.#site;
    const data = requests
      .filter((request) => request.method === 'GET' && isData(request) && site.isApp(request.url))
      .filter(
        ({ speculative, url }) =>
          !speculative && !/[?&]_rsc=|\/_next\/|\/_nuxt\/|\/(?:assets|static|locales?|i18n)\//.test(url),
      )
      .map(({ url }) => site.routeOf(url) ?? url);
    const linked = [...links.map(({ url }) => url), ...addresses].flatMap((url) => site.routeOf(url) ?? []);
    const page = { route, links: linked, data, text: wording.text };
    for (const name of [asked, route]) this.#pages.set(pageKey(name), page);
  }

  /** What links lead to from these routes. A page that was only guessed at is not one of the role's own. */
  reachedFrom(starts: readonly string[]): { reads: Read[]; templates: Set<string>; texts: string[] } {
    const routes = new Set(starts);
    const pages = new Set<Page>();
    for (const route of routes) {
      const page = this.#pages.get(pageKey(route));
      if (!page || pages.has(page)) continue;
      pages.add(page);
      for (const link of page.links) routes.add(link);
    }
    const readOf = (kind: Read['kind'], target: string, from: string) => ({
      kind,
      target,
      from,
      template: pathTemplateOf(target),
    });
    const reads = [
      ...[...pages].map(({ route }) => readOf('page', route, route)),
      ...[...pages].flatMap(({ route, data }) => data.toSorted().map((target) => readOf('data', target, route))),
    ];
    const templates = new Set([...[...routes].map(pathTemplateOf), ...reads.map(({ template }) => template)]);
    return { reads, templates, texts: [...pages].map(({ text }) => text) };
  }
}
