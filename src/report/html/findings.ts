import { groupBy } from '../../base/group.js';
import { onlyInforms } from '../../findings/finding.js';
import type { Finding } from '../../findings/finding.js';
import { filterBar } from './filters.js';
import { findingCard } from './finding-card.js';
import type { Attachments } from './finding-card.js';
import { markup, tally } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

const GROUPS = {
  tests: 'Failing tests and lanes',
  problems: 'Problems',
  visual: 'Visual changes',
  existing: 'There before',
  dismissed: 'Dismissed',
};
/** Of each group but the last two, so many begin open. */
const OPEN_AT_FIRST = 3;
/** Where scripts run, a group lists so many at a time, which keeps a page with thousands quick. */
const BATCH = 50;

function groupOf(finding: Finding, dismissed: ReadonlySet<string>): keyof typeof GROUPS {
  if (dismissed.has(finding.id)) return 'dismissed';
  if (onlyInforms(finding)) return 'visual';
  if (finding.change === 'existing') return 'existing';
  return finding.source === 'verify' ? 'tests' : 'problems';
}

/** What the verdict counts: not what is dismissed or on the base branch too, nor what only informs. */
export function isProblem(finding: Finding, dismissed: ReadonlySet<string>): boolean {
  return ['tests', 'problems'].includes(groupOf(finding, dismissed));
}

/** `findings` come most important first. */
export function findingsSection(
  findings: readonly Finding[],
  dismissed: ReadonlySet<string>,
  attachments: Attachments,
): Section | undefined {
  if (findings.length === 0) return undefined;
  const byGroup = groupBy<Finding, string>(findings, (finding) => groupOf(finding, dismissed));
  const groups = Object.entries(GROUPS).map(([name, heading]) => {
    const opened = ['existing', 'dismissed'].includes(name) ? 0 : OPEN_AT_FIRST;
    const cards = byGroup
      .get(name)
      ?.map((finding, at) => findingCard(finding, { isOpen: at < opened, isLater: at >= BATCH }, attachments));
    return (
      cards &&
      markup`<div class="group" id="group-${name}"><h3 class="part">${heading}${tally(cards.length)}</h3>
<div class="list">${cards}</div>${cards.length > BATCH && markup`<button class="more" data-batch="${BATCH}">Show more</button>`}</div>`
    );
  });
  return section('findings', 'Findings', findings.length, [findings.length > 1 && filterBar(findings), groups]);
}
