import { count } from '../../base/text.js';
import type { Coverage, RouteCoverage } from '../../findings/coverage.js';
import { fold, markup, prose, section } from './markup.js';
import type { Content } from './markup.js';

const GAPS_SHOWN = 10;

const STATES: readonly (readonly [RouteCoverage['state'], meaning: string])[] = [
  ['explored', 'loaded and inspected, and the controls operated'],
  ['visited', 'loaded and inspected'],
  ['skipped', 'not examined'],
];

export function gapsSection({ gaps }: Coverage): Content {
  if (gaps.length === 0) return undefined;
  const list = (some: readonly string[]) =>
    markup`<ul class="rows">${some.map((gap) => markup`<li>${prose(gap)}</li>`)}</ul>`;
  const rest = gaps.slice(GAPS_SHOWN);
  const more = rest.length > 0 && fold(`${rest.length} more`, list(rest));
  const body = markup`<div class="panel">${list(gaps.slice(0, GAPS_SHOWN))}${more}</div>`;
  return section('gaps', 'Not examined', gaps.length, body);
}

export function routesSection({ routes }: Coverage): Content {
  if (routes.length === 0) return undefined;
  const groups = STATES.map(([state, meaning]) => {
    const rows = routes
      .filter((entry) => entry.state === state)
      .map(
        ({ route, reason }) => markup`<li><code>${route}</code> <span class="quiet">${prose(reason ?? '')}</span></li>`,
      );
    const summary = markup`${count(rows.length, 'page')} ${state} <span class="quiet">· ${meaning}</span>`;
    return rows.length > 0 && fold(summary, markup`<ul class="rows">${rows}</ul>`);
  });
  return section('routes', 'Pages', routes.length, markup`<div class="panel">${groups}</div>`);
}
