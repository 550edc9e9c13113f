import { count } from '../base/text.js';
import type { Location } from '../findings/finding.js';
import { lastingId } from '../rounds/identity.js';
import type { Ledger } from '../rounds/ledger.js';
import type { Item, Standing } from '../rounds/standing.js';
import { costPhrase } from './cost.js';
import { bullets, code, codeBlock, link, paragraphs, text } from './markdown.js';
import { pullRemarks, pullVerdict } from './pull-verdict.js';
import type { Situation } from './pull-verdict.js';
import { criteriaSection, reviewCoverage, reviewedPhrase } from './review-parts.js';
import { explained, findingLine, foldedList, signature } from './summary-parts.js';

/** Characters for each list. All of them together leave half of the comment to the ledger. */
const ROOM = { open: 4000, held: 3000, other: 1500 };
const MOST_IGNORE_ENTRIES = 50;

export interface PullSummary extends Situation {
  name: string;
  /** The address of the repository's page. */
  repositoryUrl: string;
}

/** What the author of a pull request reads. The first line is the verdict, and all there is when nothing is wrong. */
export function pullSummary(summary: PullSummary): string {
  const { ledger, standing } = summary;
  const { account, review, head } = ledger;

  const line = ({ entry, finding, threadUrl }: Item) => {
    const source = finding.location && !entry.carried ? sourceUrl(summary, finding.location) : undefined;
    const seenOn = entry.route === undefined ? undefined : { route: entry.route, routes: entry.places?.length ?? 1 };
    const missed = entry.state === 'open' && entry.late && 'missed earlier';
    const parts = [findingLine(finding, { thread: threadUrl, source, seenOn }), missed];
    return [...parts, entry.carried && entry.state !== 'dismissed' && 'not checked again'].filter(Boolean).join(' · ');
  };
  const openLine = (item: Item) => (item.threadUrl ? line(item) : explained(line(item), item.finding));
  const fixedLine = ({ finding, threadUrl }: Item) => link(text(finding.title, 200), threadUrl);
  const heldLine = (item: Item) => `${line(item)} · ${code(item.finding.id)}`;
  const before = standing.held.filter(({ finding }) => finding.change === 'existing');
  const unblamed = standing.held.filter(({ finding }) => finding.change !== 'existing');
  const lateLabel = `${standing.late.length} held back: on unchanged lines that an earlier round examined`;
  const when = review?.head === head ? '' : ' at an earlier commit';
  const isCalm = Object.values(standing).flat().length + (review?.counts['not-reviewed'] ?? 0) === 0;

  return paragraphs(
    headline(summary),
    pausedLine(ledger),
    account?.shortfall,
    section('New', bullets(standing.fresh, openLine, ROOM.open)),
    section('Still open', bullets(standing.stillOpen, openLine, ROOM.open)),
    section('Fixed', bullets(standing.fixed, fixedLine, ROOM.other)),
    ...pullRemarks(summary),
    review && criteriaSection(review, when),
    foldedList(lateLabel, bullets(standing.late, heldLine, ROOM.other)),
    foldedList(heldLabel(unblamed), bullets(unblamed, heldLine, ROOM.held)),
    foldedList(`${before.length} already on the base branch`, bullets(before, heldLine, ROOM.other)),
    foldedList(
      `${standing.dismissed.length} dismissed`,
      bullets(standing.dismissed, line, ROOM.other),
      offer(standing),
    ),
    review && !isCalm && reviewCoverage(review, when),
    account?.folds,
  );
}

function headline(summary: PullSummary): string {
  const { account, review, head, costs } = summary.ledger;
  const examined = [account?.checked, review?.head === head && reviewedPhrase(review)].filter(Boolean).join(', ');
  return [
    `**${signature(summary.name)}: ${pullVerdict(summary)}**`,
    account && `${examined} at ${code(head.slice(0, 7))}`.trim(),
    costPhrase(costs, head),
    account?.artifactUrl && link('full report', account.artifactUrl),
  ]
    .filter(Boolean)
    .join(' · ');
}

function pausedLine({ pause }: Ledger): string | undefined {
  return pause?.paused ? '> Paused: new commits are not checked until `/outrider resume`.' : undefined;
}

function sourceUrl({ repositoryUrl, ledger }: PullSummary, { path, line }: Location): string | undefined {
  const commit = ledger.account?.commit;
  return commit && `${repositoryUrl}/blob/${commit}/${path.replace(/[%#?]/g, encodeURIComponent)}#L${line}`;
}

function section(heading: string, list: string): string {
  return list && `**${heading}**\n\n${list}`;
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
  const entries = dismissed.slice(0, MOST_IGNORE_ENTRIES).map(({ finding }) => `  - '${lastingId(finding)}'`);
  return paragraphs(
    'To keep ignoring after the merge, add to `.github/outrider.yml`:',
    codeBlock(['ignore:', ...entries].join('\n'), Infinity),
  );
}
