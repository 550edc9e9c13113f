import { listSome } from '../base/text.js';
import { inPage } from '../browser/page-kit.js';
import { namesFile } from '../scout/frontier/bounds.js';
import { templateOf } from '../scout/frontier/template.js';
import { readContent } from '../scout/gather/content.js';
import type { Workbench } from './workbench.js';

const SHOWN = 25;

/** Where the sessions have been, and the kinds of page that are known and still unseen. */
export async function describeCoverage(bench: Workbench, name: string): Promise<string> {
  const { app, driver } = bench.session(name);
  const { bounds, book } = app.expedition;
  const pages = [...bench.pagesOf(app)];
  const links = driver.isOpen ? (await inPage(driver.page.tab, readContent)).links : [];
  const linked = links.flatMap((link) => {
    const route = bounds.site.routeOf(link.url);
    return route === undefined || namesFile(route) || bounds.barrierTo(route, link) ? [] : route;
  });
  const crawled = app.crawl?.coverage.routes.filter(({ state }) => state !== 'skipped').map(({ route }) => route);
  const seen = new Set(pages.map(([route]) => templateOf(route)));
  const unseen = [...linked, ...(crawled ?? [])].filter(
    (route) => !seen.has(templateOf(route)) && seen.add(templateOf(route)),
  );
  const routesWhere = (wanted: boolean) => pages.flatMap(([route, acted]) => (acted === wanted ? route : []));
  const line = (label: string, routes: string[]) => `${label}: ${listSome(routes, SHOWN) || 'none'}`;
  return [
    line('Acted on', routesWhere(true)),
    line('Only opened', routesWhere(false)),
    line(`Not opened (one of each kind that this page${crawled ? ' or the crawl' : ''} leads to)`, unseen),
    `Findings of the sessions: ${book.size}`,
  ].join('\n');
}
