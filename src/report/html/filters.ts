import { shortHash } from '../../base/hash.js';
import { truncate } from '../../base/text.js';
import { SEVERITIES } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';

const LONGEST_OPTION = 60;
const CHANGES = { new: 'new', existing: 'there before', unknown: 'not compared' };

interface Facet {
  name: string;
  label: string;
  valuesOf(finding: Finding): readonly string[];
  /** Alphabetical without this. */
  order?: readonly string[];
}

const FACETS: readonly Facet[] = [
  { name: 'severity', label: 'Severity', valuesOf: ({ severity }) => [severity], order: SEVERITIES },
  { name: 'change', label: 'Change', valuesOf: ({ change }) => [CHANGES[change]] },
  { name: 'source', label: 'Source', valuesOf: ({ source }) => [source] },
  { name: 'rule', label: 'Rule', valuesOf: ({ rule }) => [rule] },
  { name: 'route', label: 'Page', valuesOf: ({ routes }) => routes },
];

/** A word for one choice of one filter. It stays the same while a live page gains other choices. */
export function tagOf(facet: string, value: string): string {
  return shortHash(facet, value);
}

export function tagsOf(finding: Finding): string {
  return FACETS.flatMap((facet) => facet.valuesOf(finding).map((value) => tagOf(facet.name, value))).join(' ');
}

/** It is shown only where scripts run. A filter that could hide nothing is left out. */
export function filterBar(findings: readonly Finding[]): Markup {
  const selects = FACETS.map((facet) => {
    const { name, label, order } = facet;
    const amounts = new Map<string, number>();
    for (const value of findings.flatMap((finding) => [...new Set(facet.valuesOf(finding))])) {
      amounts.set(value, (amounts.get(value) ?? 0) + 1);
    }
    const options = (order ?? [...amounts.keys()].sort()).flatMap((value) => {
      const amount = amounts.get(value)?.toLocaleString('en-US');
      return amount
        ? markup`<option value="${tagOf(name, value)}">${truncate(value, LONGEST_OPTION)} (${amount})</option>`
        : [];
    });
    const canHide = [...amounts.values()].some((amount) => amount < findings.length);
    return (
      canHide &&
      markup`<div id="by-${name}"><label for="filter-${name}">${label}</label>
<select id="filter-${name}"><option value="">All</option>${options}</select></div>`
    );
  });
  return markup`<div id="filters" role="search" aria-label="Filter the findings">
<div class="fields"><div class="words"><label for="filter-words">Search</label>
<input id="filter-words" type="search" autocomplete="off" placeholder="Words, file or id"></div>${selects}</div>
<p class="matches"><span id="matches" role="status" data-kept></span> <button id="clear-filters" data-kept hidden>Clear filters</button></p>
</div>`;
}
