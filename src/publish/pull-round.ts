import { anchorFor } from '../diff/placement.js';
import type { Finding, Location } from '../findings/finding.js';
import type { PullRequestTarget } from '../github/target.js';
import { paragraphs } from '../report/markdown.js';
import { pullSummary } from '../report/pull-summary.js';
import type { Ledger } from '../rounds/ledger.js';
import { planRound, settle } from '../rounds/round.js';
import type { Round } from '../rounds/round.js';
import { standingOf, unsettled } from '../rounds/standing.js';
import type { Standing } from '../rounds/standing.js';
import { ledgerMarker } from '../rounds/stored-ledger.js';
import type { Thread } from '../rounds/threads.js';
import { pullAlerts, sendAlerts } from './alerts.js';
import { annotate } from './annotations.js';
import type { Deliveries } from './deliveries.js';
import { sendFiles } from './files.js';
import { loadHistory, NO_HISTORY } from './history.js';
import type { Published, PublishInput } from './publication.js';
import { pullWriter } from './pull-writer.js';

type Writer = ReturnType<typeof pullWriter>;

/** Publishes one round of a pull request. */
export async function publishRound(
  input: PublishInput,
  pull: PullRequestTarget,
  deliveries: Deliveries,
): Promise<Omit<Published, 'problems'>> {
  const { github, report, settings, diff } = input;
  const head = pull.headSha;
  const readHistory = () => deliveries.attempt('history', () => loadHistory(github, pull.number, settings.name));
  let history = await readHistory();
  let { ledger, threads, rebuilt } = history ?? NO_HISTORY;
  const plan = (draft: boolean) => planRound({ ledger, threads, report, diff, head, draft, settings });
  const render = (standing: Standing, draft: boolean, artifactUrl?: string) => {
    const facts = { head, draft, rebuilt, artifactUrl, failOn: settings.failOn, diffRead: diff !== undefined };
    return pullSummary({ report, standing, ...facts, sourceUrl: (location) => sourceUrl(input, location) });
  };

  const preview = standingOf(plan(pull.draft).ledger, report, threads);
  const artifactUrl = await sendFiles(input, deliveries, render(preview, pull.draft));

  // Read last of all, so that a push, or another run's review, during the run or the upload is noticed.
  if (history && artifactUrl) ({ ledger, threads, rebuilt } = history = (await readHistory()) ?? history);
  const now = await deliveries.attempt('history', () => github.pullRequest(pull.number));
  const overtaken = now && whyOvertaken(now, head);
  const draft = now?.draft ?? pull.draft;
  const round = plan(draft);
  let standing = preview;
  let summary = paragraphs(overtaken && `> ${overtaken}`, render(standing, draft, artifactUrl));

  if (overtaken) input.log.info(overtaken);
  else {
    const carriesOver = history !== undefined && !rebuilt && diff !== undefined;
    const alerts = deliveries.attempt('sarif', () => sendAlerts(input, pullAlerts(input, preview), carriesOver));
    if (history && now) {
      const writer = pullWriter(github, pull, settings.name);
      const sent = await sendRound(writer, deliveries, round, threads, artifactUrl);
      standing = standingOf(sent.ledger, report, sent.threads);
      summary = render(standing, draft, artifactUrl);
      const body = paragraphs(summary, ledgerMarker(sent.ledger, settings.name));
      await deliveries.attempt('summary', () => writer.putSummary(body));
    }
    await alerts;
  }

  const unposted = overtaken ? [] : uncommented(standing, input, deliveries, draft);
  return {
    open: unsettled(standing).map(({ finding }) => finding),
    newFindings: overtaken ? 0 : round.raised.length,
    summary,
    annotations: annotate(unposted, input),
    artifactUrl,
  };
}

function whyOvertaken(now: PullRequestTarget & { open: boolean }, head: string): string | undefined {
  if (now.headSha !== head) return 'The pull request has a newer commit, so this run posted nothing to it.';
  return now.open ? undefined : 'The pull request is closed, so this run posted nothing to it.';
}

/** Posts the review and updates the threads. What does not arrive stays owed in the ledger, for the next run. */
async function sendRound(
  writer: Writer,
  deliveries: Deliveries,
  { ledger, comments, updates }: Round,
  earlier: Thread[],
  artifactUrl: string | undefined,
): Promise<{ ledger: Ledger; threads: Thread[] }> {
  const delivered = new Set<string>();
  let threads = earlier;
  if (comments.length > 0) {
    await deliveries.attempt('review', () => writer.postReview(comments, artifactUrl));
    // Without the new threads the summary only lacks links, and the next run finds them.
    threads = await writer.threads().catch(() => earlier);
    const threaded = new Set(threads.map(({ findingId }) => findingId));
    for (const { finding } of comments) if (threaded.has(finding.id)) delivered.add(finding.id);
  }
  for (const update of updates) {
    await deliveries.attempt('threads', async () => {
      await writer.updateThread(update);
      delivered.add(update.thread.findingId);
    });
  }
  return { ledger: settle(ledger, delivered), threads };
}

/** Open findings that could not get a thread, as opposed to those passed over for `max-comments` or in a draft. */
function uncommented(
  { fresh, stillOpen }: Standing,
  { diff }: PublishInput,
  deliveries: Deliveries,
  draft: boolean,
): Finding[] {
  const unlisted = deliveries.failed('history') || deliveries.failed('summary');
  const outsideDiff = ({ location }: Finding) => location && diff && !anchorFor(diff, location);
  return [...fresh, ...stillOpen]
    .filter(({ carried, threadUrl }) => !carried && !threadUrl)
    .filter(({ entry, finding }) => unlisted || (!draft && (entry.owed || outsideDiff(finding))))
    .map(({ finding }) => finding);
}

function sourceUrl({ target, report }: PublishInput, { path, line }: Location): string | undefined {
  const { commit } = report.run;
  const file = path.replace(/[%#?]/g, encodeURIComponent);
  return commit && `${target.serverUrl}/${target.owner}/${target.repo}/blob/${commit}/${file}#L${line}`;
}
