import { anchorFor } from '../diff/placement.js';
import type { Finding } from '../findings/finding.js';
import type { OwnComment } from '../github/conversation.js';
import type { PullRequestTarget } from '../github/target.js';
import { withAccount } from '../report/account.js';
import { paragraphs } from '../report/markdown.js';
import type { Ledger } from '../rounds/ledger.js';
import { mergeLedgers } from '../rounds/merge-ledgers.js';
import { settle } from '../rounds/outbox.js';
import { pastOf } from '../rounds/past-rounds.js';
import { planRound } from '../rounds/round.js';
import type { Round } from '../rounds/round.js';
import { unsettled } from '../rounds/standing.js';
import type { Standing } from '../rounds/standing.js';
import { withLedger } from '../rounds/stored-ledger.js';
import type { Thread } from '../rounds/threads.js';
import { pullAlerts, sendAlerts } from './alerts.js';
import { annotate } from './annotations.js';
import type { Deliveries } from './deliveries.js';
import { withoutBlindImport } from './blind-import.js';
import { sendFiles } from './files.js';
import { loadHistory, NO_HISTORY, storedLedger } from './history.js';
import type { History } from './history.js';
import type { Published, PublishInput } from './publication.js';
import { pullWriter } from './pull-writer.js';
import type { PullWriter } from './pull-writer.js';
import { recordCost } from './record-cost.js';
import { viewOf } from './summary-view.js';

/** Publishes one round of a pull request. */
export async function publishRound(
  input: PublishInput,
  pull: PullRequestTarget,
  deliveries: Deliveries,
): Promise<Omit<Published, 'problems'>> {
  const { github, target, report, settings, diff } = input;
  const readHistory = () => deliveries.attempt('history', () => loadHistory(github, pull.number, settings.name));
  const see = (ledger: Ledger, threads: readonly Thread[], draft: boolean) =>
    viewOf(ledger, { target, settings, threads, draft, findings: report.findings });

  const early = input.history ?? (await readHistory());
  const expected = plan(input, pull, early).ledger;
  const preview = see(expected, early?.threads ?? [], pull.draft);
  if (early) await deliveries.attempt('page', () => input.writePage(pastOf(expected)));
  const artifactUrl = await sendFiles(input, deliveries, preview.summary);

  // Read last of all, so that a push, a command or another run's review during the run or the upload is noticed.
  const history = input.history || (early && artifactUrl) ? await readHistory() : early;
  const now = await deliveries.attempt('history', () => github.pullRequest(pull.number));
  const overtaken = now && whyOvertaken(now, pull.headSha);
  const draft = now?.draft ?? pull.draft;
  const round = plan(input, { ...pull, draft }, history ?? early, artifactUrl);
  const writer = pullWriter(github, pull, settings.name);
  let view = see(round.ledger, (history ?? early)?.threads ?? [], draft);

  if (overtaken) {
    input.log.info(overtaken);
    if (now.open) await deliveries.attempt('summary', () => recordCost(input, pull));
  } else {
    const remembersAll = history && !history.rebuilt && Object.keys(history.ledger.forgotten).length === 0;
    const open = pullAlerts(input, view.standing, round.outside);
    const alerts = deliveries.attempt('sarif', () => sendAlerts(input, open, Boolean(remembersAll && diff)));
    if (history && now) {
      const sent = await sendRound(writer, deliveries, round, history.threads, artifactUrl);
      view = see(sent.ledger, sent.threads, draft);
      await deliveries.attempt('summary', () =>
        writer.putSummary((current) => {
          const theirs = isSame(current, history.summaries) ? undefined : storedLedger(current, settings.name);
          const ledger = theirs ? mergeLedgers(sent.ledger, theirs) : sent.ledger;
          if (theirs) view = see(ledger, sent.threads, draft);
          return withLedger(view.summary, ledger, settings.name);
        }),
      );
    }
    await alerts;
  }

  return {
    open: [...unsettled(view.standing).map(({ finding }) => finding), ...round.outside],
    dismissed: view.standing.dismissed.map(({ entry }) => entry.id),
    newFindings: overtaken ? 0 : round.raised.length,
    summary: paragraphs(overtaken && `> ${overtaken}`, view.summary),
    annotations: overtaken ? [] : annotate(uncommented(view.standing, input, deliveries, draft), input),
    artifactUrl,
  };
}

function plan(input: PublishInput, pull: PullRequestTarget, history = NO_HISTORY, artifactUrl?: string): Round {
  const { settings, diff } = input;
  const report = input.blind ? withoutBlindImport(input.report, history) : input.report;
  const round = planRound({ ...history, report, diff, settings, head: pull.headSha, draft: pull.draft });
  const circumstances = {
    artifactUrl,
    diffRead: diff !== undefined,
    rebuilt: history.rebuilt,
    failOn: settings.failOn,
  };
  return { ...round, ledger: withAccount(round, report, circumstances) };
}

function whyOvertaken(now: PullRequestTarget & { open: boolean }, head: string): string | undefined {
  if (now.headSha !== head) return 'The pull request has a newer commit, so this run posted nothing to it.';
  return now.open ? undefined : 'The pull request is closed, so this run posted nothing to it.';
}

/** Posts the review and updates the threads. What does not arrive stays owed in the ledger, for the next run. */
async function sendRound(
  writer: PullWriter,
  deliveries: Deliveries,
  { ledger, comments, updates }: Round,
  earlier: History['threads'],
  artifactUrl: string | undefined,
): Promise<{ ledger: Ledger; threads: Thread[] }> {
  const delivered = new Set<string>();
  let all = earlier;
  if (comments.length > 0) {
    await deliveries.attempt('review', () => writer.postReview(comments, artifactUrl));
    // Without the new threads the summary only lacks links, and the next run finds them.
    all = await writer.threads().catch(() => earlier);
    const threaded = new Set(all.map(({ findingId }) => findingId));
    for (const { finding } of comments) if (threaded.has(finding.id)) delivered.add(finding.id);
  }
  const threads = await writer.removeDuplicates(all, ledger);
  const left = new Set(threads.map(({ id }) => id));
  const due = updates.filter(({ thread }) => left.has(thread.id));
  if (due.length > 0) {
    await deliveries.attempt('threads', () =>
      writer.updateThreads(due, ({ thread }) => delivered.add(thread.findingId)),
    );
  }
  return { ledger: settle(ledger, delivered), threads };
}

function isSame(a: readonly OwnComment[], b: readonly OwnComment[]): boolean {
  return a.length === b.length && a.every(({ body }, index) => body === b[index]?.body);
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
    .filter(({ entry, threadUrl }) => !entry.carried && !threadUrl)
    .filter(({ entry, finding }) => unlisted || (!draft && (entry.owed || outsideDiff(finding))))
    .map(({ finding }) => finding);
}
