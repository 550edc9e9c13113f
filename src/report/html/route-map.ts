import { groupBy } from '../../base/group.js';
import { count } from '../../base/text.js';
import type { Coverage, RouteCoverage } from '../../findings/coverage.js';
import { SEVERITIES } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { tagOf } from './filters.js';
import { fold, markup, prose } from './markup.js';
import type { Content, Markup } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

const SHOWN = { areas: 12, routesAnArea: 18 };
const TOP = '/';

const STATES: readonly (readonly [RouteCoverage['state'], meaning: string])[] = [
  ['explored', 'controls operated'],
  ['visited', 'loaded and inspected'],
  ['skipped', 'not examined'],
];

interface Place extends RouteCoverage {
  findings: readonly Finding[];
}

/** The app's routes by their first segment, each with its coverage and its findings. */
export function routeMapSection({ routes }: Coverage, findings: readonly Finding[]): Section | undefined {
  if (routes.length === 0) return undefined;
  const sightings = findings.flatMap((finding) => [...new Set(finding.routes)].map((route) => ({ route, finding })));
  const byRoute = groupBy(sightings, ({ route }) => route);
  const places = routes
    .map((entry) => ({ ...entry, findings: byRoute.get(entry.route)?.map(({ finding }) => finding) ?? [] }))
    .sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
  const areas = [...areasOf(places)].map(
    ([name, members]) => markup`<div class="area"><h3>${name}</h3><div>${tiles(members)}</div></div>`,
  );
  const rest = areas.slice(SHOWN.areas);
  const more = rest.length > 0 && fold(count(rest.length, 'more area'), rest);
  const body = markup`<div class="panel">${shares(places)}${areas.slice(0, SHOWN.areas)}${more}${reasons(places)}</div>`;
  return section('routes', 'Pages', routes.length, body);
}

/** A route that is alone under its first segment stands with those at the top. */
function areasOf(places: readonly Place[]): Map<string, Place[]> {
  const areaOf = ({ route }: Place) => /^\/(?:#!?\/)?[^/?#]*/.exec(route)?.[0] ?? TOP;
  const bySegment = groupBy(places, areaOf);
  const areas = groupBy(places, (place) => (bySegment.get(areaOf(place))?.length === 1 ? TOP : areaOf(place)));
  return new Map([...areas].sort(([a], [b]) => Number(b === TOP) - Number(a === TOP)));
}

function shares(places: readonly Place[]): Markup {
  const percent = (amount: number) => `${((100 * amount) / places.length).toFixed(2)}%`;
  const bars: Markup[] = [];
  const legend: Markup[] = [];
  let before = 0;
  for (const [state, meaning] of STATES) {
    const amount = places.filter((place) => place.state === state).length;
    if (amount === 0) continue;
    bars.push(markup`<rect class="${state}" x="${percent(before)}" width="${percent(amount)}" height="100%"/>`);
    legend.push(
      markup`<li class="${state}">${amount.toLocaleString('en-US')} ${state} <span class="quiet">${meaning}</span></li>`,
    );
    before += amount;
  }
  return markup`<svg class="shares" aria-hidden="true">${bars}</svg><ul class="legend">${legend}</ul>`;
}

function tiles(places: readonly Place[]): Content {
  const list = (some: readonly Place[]) => markup`<ul class="tiles">${some.map(tile)}</ul>`;
  if (places.length <= SHOWN.routesAnArea) return list(places);
  const ranked = places.toSorted((a, b) => b.findings.length - a.findings.length);
  const rest = ranked.slice(SHOWN.routesAnArea);
  return [list(ranked.slice(0, SHOWN.routesAnArea)), fold(count(rest.length, 'more page'), list(rest))];
}

/** The link leads to the page's first finding. Where scripts run, it filters the findings by that page. */
function tile({ route, state, findings }: Place): Markup {
  const worst = SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
  const found =
    findings[0] &&
    markup` <a class="badge ${worst}" href="#finding-${findings[0].id}" data-route="${tagOf('route', route)}" aria-label="${count(findings.length, 'finding')} on ${route}">${findings.length}</a>`;
  return markup`<li class="${state}"><span class="state" role="img" aria-label="${state}"></span><span>${route}</span>${found}</li>`;
}

function reasons(places: readonly Place[]): Content {
  const explained = places.filter(({ reason }) => reason);
  const rows = [...groupBy(explained, ({ reason }) => reason ?? '')].map(
    ([reason, members]) => markup`<li>${prose(reason)}
<ul class="inline">${members.map(({ route }) => markup`<li><code>${route}</code></li>`)}</ul></li>`,
  );
  return rows.length > 0 && fold('Why pages were skipped', markup`<ul class="rows">${rows}</ul>`);
}
