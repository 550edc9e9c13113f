import { changedRange, replacementFor } from '../diff/replacement.js';
import type { LineRange } from '../diff/replacement.js';
import type { Fix } from '../findings/fix.js';
import type { CommandComment } from '../github/event.js';
import { isBadAnchor } from '../github/failure.js';
import type { PullRequestTarget } from '../github/target.js';
import { fixSummary } from '../report/fix.js';
import { bullets, code, paragraphs, suggestionBlock, text } from '../report/markdown.js';
import { runSummary } from '../report/summary.js';
import { answerOnce } from './answer.js';
import { Deliveries } from './deliveries.js';
import { sendFiles } from './files.js';
import { loadThreads } from './history.js';
import type { Published, PublishInput } from './publication.js';

export interface Offer {
  changes: readonly { path: string; before: string | undefined; after: string }[];
  /** The comment that asked for the fix. */
  answers: CommandComment | undefined;
  /** The `name` under which the finding was raised. */
  rounds: string;
}

/** Uploads a fix's patch, and says once what became of it: on the finding's thread, if it has one. */
export async function publishFix(input: PublishInput, offer: Offer): Promise<Published> {
  const { report, target } = input;
  const deliveries = new Deliveries(input);
  const artifactUrl = await sendFiles(input, deliveries, runSummary(report));
  const [fix, pull] = [report.fix, target.pull];
  if (fix && pull) await deliveries.attempt('answer', () => answer(fix, pull, { ...input, artifactUrl }, offer));
  const problems = deliveries.problems();
  const summary = paragraphs(runSummary(report, artifactUrl).trimEnd(), bullets(problems, text, Infinity));
  return { open: [], newFindings: 0, annotations: [], summary, artifactUrl, problems };
}

async function answer(fix: Fix, pull: PullRequestTarget, input: PublishInput, { changes, answers, rounds }: Offer) {
  const { github, report, artifactUrl, secrets } = input;
  const thread = (await loadThreads(github, pull.number, rounds)).find(({ findingId }) => findingId === fix.id);
  const isCurrent = (await github.pullRequest(pull.number)).headSha === pull.headSha;
  const [only] = fix.outcome === 'verified' && isCurrent && changes.length === 1 ? changes : [];
  const suggestionAt = (range: LineRange) => {
    const lines = only?.before === undefined ? undefined : replacementFor(range, only.before, only.after);
    return lines === undefined || secrets.redact(lines) !== lines ? undefined : suggestionBlock(lines);
  };
  const body = (suggestion?: string) =>
    paragraphs(
      !isCurrent && '> The pull request has a newer commit than this was made for.',
      fixSummary(report, fix, { artifactUrl, suggestion }),
    );
  const address = { id: answers?.id ?? `${fix.id}-${pull.headSha.slice(0, 12)}`, pull: pull.number };

  // A suggestion replaces the lines that its thread lies on, so it can only be made there if the fix changes no others.
  const lines = thread && only ? await github.linesOfComment(thread.opening.id) : undefined;
  const onThread = lines && lines.path === only?.path ? suggestionAt(lines) : undefined;
  const isNews = await answerOnce(
    github,
    { ...address, openingId: thread?.opening.id ?? answers?.openingId },
    body(onThread),
  );
  if (!isNews || onThread || only?.before === undefined) return;

  const range = changedRange(only.before, only.after);
  const inDiff = new Set(input.diff?.anchors.get(only.path)?.values());
  const suggestion = inDiff.has(range.from) && inDiff.has(range.to) ? suggestionAt(range) : undefined;
  if (!suggestion) return;
  const place = { path: only.path, line: range.to, ...(range.from < range.to && { startLine: range.from }) };
  await github
    .createInlineComment(pull, { ...place, body: paragraphs(`The verified fix for ${code(fix.id)}:`, suggestion) })
    // The answer holds the patch, so a place that GitHub refuses loses nothing.
    .catch((error: unknown) => (isBadAnchor(error) ? undefined : Promise.reject(error)));
}
