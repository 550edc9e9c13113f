import { bullets, paragraphs, text } from '../report/markdown.js';
import { runSummary } from '../report/summary.js';
import { Deliveries } from './deliveries.js';
import { sendFiles } from './files.js';
import type { Published, PublishInput } from './publication.js';

/** Uploads what `show` pictured. A workflow's token cannot put a picture in a comment, so the summary links to it. */
export async function publishShown(input: PublishInput): Promise<Published> {
  const { report, settings } = input;
  const deliveries = new Deliveries(input);
  const artifactUrl = report.shown?.found ? await sendFiles(input, deliveries, runSummary(report)) : undefined;
  const problems = deliveries.problems();
  const isKeptBack = report.shown?.found !== undefined && !settings.uploadArtifact;
  const summary = paragraphs(
    runSummary(report, artifactUrl).trimEnd(),
    isKeptBack && "`upload-artifact` is off, so the pictures are only in the job's output folder.",
    bullets(problems, text, Infinity),
  );
  return { open: [], newFindings: 0, annotations: [], summary, artifactUrl, problems };
}
