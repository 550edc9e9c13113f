import type { Coverage } from '../../findings/coverage.js';
import { fold, markup, prose } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

const GAPS_SHOWN = 6;

export function gapsSection({ gaps }: Coverage): Section | undefined {
  if (gaps.length === 0) return undefined;
  const list = (some: readonly string[]) =>
    markup`<ul class="rows">${some.map((gap) => markup`<li>${prose(gap)}</li>`)}</ul>`;
  const rest = gaps.slice(GAPS_SHOWN);
  const more = rest.length > 0 && fold(`${rest.length} more`, list(rest));
  const body = markup`<div class="panel">${list(gaps.slice(0, GAPS_SHOWN))}${more}</div>`;
  return section('gaps', 'Not examined', gaps.length, body);
}
