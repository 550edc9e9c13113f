import type { Finding } from '../../findings/finding.js';
import type { PastRound, RoundFinding } from '../../rounds/past-rounds.js';
import { badge, markup, prose, tally } from './markup.js';
import type { Content } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

const TODAY: Record<RoundFinding['state'], string> = {
  open: 'still open',
  held: 'held back',
  fixed: 'since fixed',
  dismissed: 'dismissed',
};

/** The latest round comes first, and open. */
export function roundsSection(rounds: readonly PastRound[], findings: readonly Finding[]): Section | undefined {
  if (rounds.length === 0) return undefined;
  const onPage = new Set(findings.map(({ id }) => id));

  function list(heading: 'Opened' | 'Closed', members: readonly RoundFinding[]): Content {
    const rows = members.map(({ id, rule, severity, title, state }) => {
      const name = prose(title ?? `\`${rule}\` ${id}`);
      const named = onPage.has(id) ? markup`<a href="#finding-${id}">${name}</a>` : name;
      return heading === 'Closed'
        ? markup`<li>${badge('fine', 'fixed')} <span>${named}</span></li>`
        : markup`<li>${badge(severity, severity)} <span>${named} <span class="quiet">· ${TODAY[state]}</span></span></li>`;
    });
    return (
      rows.length > 0 && markup`<h3 class="part">${heading}${tally(rows.length)}</h3><ul class="index">${rows}</ul>`
    );
  }

  const entries = rounds.toReversed().map(({ number, opened, closed }, at) => {
    const heading = markup`<strong>Round ${number}</strong> <span class="quiet">· ${opened.length} opened, ${closed.length} closed</span>`;
    const isEmpty = opened.length + closed.length === 0;
    const body = isEmpty
      ? markup`<p class="quiet">It changed nothing.</p>`
      : [list('Opened', opened), list('Closed', closed)];
    return markup`<details id="round-${number}"${at === 0 && ' open'}><summary>${heading}</summary><div class="inside">${body}</div></details>`;
  });
  return section('rounds', 'Rounds', rounds.length, markup`<div class="list">${entries}</div>`);
}
