import { count } from '../base/text.js';
import type { Location, Severity } from '../findings/finding.js';
import { blockingFindings } from '../findings/gate.js';
import type { Report } from '../findings/report.js';
import { unsettled } from '../rounds/standing.js';
import type { Item, Standing } from '../rounds/standing.js';
import { bullets, code, codeBlock, link, paragraphs, text } from './markdown.js';
import {
  closingFolds,
  explained,
  findingLine,
  foldedList,
  pagesExamined,
  shortfall,
  signature,
} from './summary-parts.js';

/** Characters for each list. With the ledger and the fixed text, all of them stay within a comment's 65,536. */
const ROOM = { open: 4000, other: 2000, closing: 1500 };
const MOST_IGNORE_ENTRIES = 50;

export interface PullSummary {
  report: Report;
  standing: Standing;
  head: string;
  failOn: Severity | 'none';
  draft: boolean;
  /** False if the diff could not be read, so that no finding could be tied to it. */
  diffRead: boolean;
  /** The ledger was lost or could not be trusted. */
  rebuilt: boolean;
  artifactUrl: string | undefined;
  sourceUrl(location: Location): string | undefined;
}

/** What the author of a pull request reads. The first line is the verdict, and all there is when nothing is wrong. */
export function pullSummary(summary: PullSummary): string {
  const { report, standing, head, artifactUrl } = summary;
  const checked = [pagesExamined(report), 'at', code(head.slice(0, 7))].filter(Boolean).join(' ');
  const headline = [`**${signature(report.run.name)}: ${verdict(summary)}**`, checked];
  if (artifactUrl) headline.push(link('full report', artifactUrl));

  const line = ({ finding, carried, threadUrl }: Item) => {
    const source = finding.location && !carried ? summary.sourceUrl(finding.location) : undefined;
    return `${findingLine(finding, { thread: threadUrl, source })}${carried ? ' · not checked again' : ''}`;
  };
  const openLine = (item: Item) => (item.threadUrl || item.carried ? line(item) : explained(line(item), item.finding));
  const fixedLine = ({ finding, threadUrl }: Item) => link(text(finding.title, 200), threadUrl);
  const heldLine = (item: Item) => `${line(item)} · ${code(item.finding.id)}`;
  const before = standing.held.filter(({ finding }) => finding.change === 'existing');
  const heldBack = standing.held.filter(({ finding }) => finding.change !== 'existing');

  return paragraphs(
    headline.join(' · '),
    shortfall(report),
    section('New', bullets(standing.fresh, openLine, ROOM.open)),
    section('Still open', bullets(standing.stillOpen, openLine, ROOM.open)),
    section('Fixed', bullets(standing.fixed, fixedLine, ROOM.other)),
    ...remarks(summary),
    foldedList(heldLabel(heldBack), bullets(heldBack, heldLine, ROOM.open)),
    foldedList(`${before.length} already on the base branch`, bullets(before, heldLine, ROOM.other)),
    foldedList(
      `${standing.dismissed.length} dismissed`,
      bullets(standing.dismissed, line, ROOM.closing),
      offer(standing),
    ),
    closingFolds(report, ROOM.closing),
  );
}

function verdict({ report, standing, diffRead }: PullSummary): string {
  const { fresh, stillOpen, fixed, held, dismissed } = standing;
  const counts = [
    fresh.length > 0 && count(fresh.length, 'new problem'),
    stillOpen.length > 0 && `${fresh.length > 0 ? stillOpen.length : count(stillOpen.length, 'problem')} still open`,
    fixed.length > 0 && `${fixed.length} fixed`,
  ].filter(Boolean);
  if (report.status === 'failed') return ['could not run', ...counts].join(', ');
  if (report.status === 'partial' || !diffRead) return [...counts, 'check incomplete'].join(', ');
  if (fresh.length + stillOpen.length > 0) return counts.join(', ');
  // With no baseline, a finding away from the changed lines may still be this pull request's doing.
  if (held.some(({ finding }) => finding.change !== 'existing' && finding.proof !== 'flaky')) {
    return [...counts, 'nothing found on the changed lines'].join(', ');
  }
  if (fixed.length + dismissed.length > 0) return [...counts, 'no open problems'].join(', ');
  return held.length > 0 ? 'no new problems' : 'no problems found';
}

function section(heading: string, list: string): string {
  return list && `**${heading}**\n\n${list}`;
}

function remarks({ standing, failOn, draft, diffRead, rebuilt }: PullSummary): (string | false)[] {
  const findings = (items: Item[]) => items.map(({ finding }) => finding);
  const blocking = blockingFindings(findings(unsettled(standing)), failOn).length;
  const folded = blockingFindings(findings(standing.held), failOn).length;
  const waiting = draft && unsettled(standing).some(({ entry }) => entry.owed);
  const narrower = ' With no baseline to show that they are old, findings folded below count too.';
  return [
    blocking > 0 &&
      `The check fails on ${count(blocking, 'finding')} (\`fail-on: ${failOn}\`).${folded ? narrower : ''}`,
    waiting && 'Inline comments wait until this pull request is ready for review.',
    !diffRead && 'The diff could not be read, so no finding could be tied to a changed line.',
    rebuilt &&
      "The record of earlier rounds was missing or had been edited, so it was rebuilt from Outrider's threads.",
  ];
}

function heldLabel(items: readonly Item[]): string {
  const high = items.filter(({ finding }) => finding.severity === 'high').length;
  const kind = items.every(({ finding }) => finding.proof === 'flaky')
    ? 'that did not happen every time'
    : 'that may predate this pull request';
  return `${count(items.length, 'finding')} ${kind}${high > 0 ? ` (${high} high)` : ''}`;
}

/** A dismissal ends with the pull request; this makes it last. */
function offer({ dismissed }: Standing): string {
  // Quoted, because YAML reads some ids as numbers.
  const entries = dismissed.slice(0, MOST_IGNORE_ENTRIES).map(({ finding }) => `  - '${finding.id}'`);
  return paragraphs(
    'To keep ignoring after the merge, add to `.github/outrider.yml`:',
    codeBlock(['ignore:', ...entries].join('\n'), Infinity),
  );
}
