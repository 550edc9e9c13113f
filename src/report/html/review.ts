import { count } from '../../base/text.js';
import { UNIT_STATES } from '../../findings/review.js';
import type { Review } from '../../findings/review.js';
import { criterionSource, percent, UNIT_WORDS, VERDICT_WORDS } from '../review-words.js';
import { fold, markup, prose } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

export function criteriaSection(review: Review | undefined): Section | undefined {
  if (!review || review.criteria.length + review.criteriaUnread.length === 0) return undefined;
  const rows = review.criteria.map(
    (criterion) => markup`<li><strong>${VERDICT_WORDS[criterion.verdict]}</strong>: ${criterion.text}
<span class="quiet">(${criterionSource(criterion)}) ${prose(criterion.reason ?? '')}</span></li>`,
  );
  const unread = review.criteriaUnread.map(
    (where) => markup`<li><strong>Could not read</strong>: ${prose(where)}</li>`,
  );
  const body = markup`<div class="panel"><ul class="rows">${rows}${unread}</ul></div>`;
  return section('criteria', 'Acceptance criteria', review.criteria.length, body);
}

export function unitsSection(review: Review | undefined): Section | undefined {
  if (!review || review.units.length === 0) return undefined;
  const groups = UNIT_STATES.map((state) => {
    const rows = review.units
      .filter((unit) => unit.state === state)
      .map(
        ({ path, line, symbol, reason }) =>
          markup`<li><code>${path}:${line}</code> ${symbol} <span class="quiet">${prose(reason ?? '')}</span></li>`,
      );
    const share = `${percent(review.shares[state])} by risk`;
    const summary = markup`${count(rows.length, 'part')} ${UNIT_WORDS[state]} <span class="quiet">· ${share}</span>`;
    return rows.length > 0 && fold(summary, markup`<ul class="rows">${rows}</ul>`);
  });
  return section('units', 'Parts of the diff', review.units.length, markup`<div class="panel">${groups}</div>`);
}
