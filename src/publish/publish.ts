import { byImportance, onlyInforms } from '../findings/finding.js';
import { bullets, paragraphs, text } from '../report/markdown.js';
import { runSummary } from '../report/summary.js';
import { sendAlerts } from './alerts.js';
import { annotate } from './annotations.js';
import { Deliveries } from './deliveries.js';
import { sendFiles } from './files.js';
import type { Published, PublishInput } from './publication.js';
import { publishRound } from './pull-round.js';
import { publishShard } from './shard.js';

export type { Annotation, Published, PublishInput } from './publication.js';

/** Sends a report everywhere it belongs. A destination that fails is named in `problems`, and the rest still happen. */
export async function publish(input: PublishInput): Promise<Published> {
  if (input.report.shard) return publishShard(input, input.report.shard);
  const deliveries = new Deliveries(input);
  const { pull } = input.target;
  const published = pull ? await publishRound(input, pull, deliveries) : await publishRun(input, deliveries);
  await deliveries.attempt('summary-file', () => input.writeSummary(`${published.summary.trimEnd()}\n`));

  const problems = deliveries.problems();
  const listed = bullets(problems, text, Infinity);
  const summary = paragraphs(published.summary.trimEnd(), listed && `**Not published**\n\n${listed}`);
  return { ...published, summary, problems };
}

/** A push, a schedule or a merge queue: there is nobody to comment to, and no earlier round. */
async function publishRun(input: PublishInput, deliveries: Deliveries): Promise<Omit<Published, 'problems'>> {
  const { report } = input;
  const open = report.findings.filter((finding) => !onlyInforms(finding)).sort(byImportance);
  const [artifactUrl, alerted] = await Promise.all([
    sendFiles(input, deliveries, runSummary(report)),
    deliveries.attempt('sarif', () => sendAlerts(input, open, false)),
  ]);
  const notable = open.filter(({ change, proof }) => change !== 'existing' && proof !== 'flaky');
  return {
    open,
    newFindings: notable.filter(({ change }) => change === 'new').length,
    summary: runSummary(report, artifactUrl),
    annotations: alerted ? [] : annotate(notable, input),
    artifactUrl,
  };
}
