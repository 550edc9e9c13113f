import { join } from 'node:path';
import { oneLine, truncate } from '../base/text.js';
import type { Finding } from '../findings/finding.js';
import { FIXED_FIELDS, NO_USAGE, reportSchema } from '../findings/report.js';
import type { SourceResult } from '../findings/source-result.js';
import { assembleReport } from '../run/assemble.js';
import { writeReport } from '../run/write-report.js';
import { SKIPPED } from '../scout/gaps.js';
import { inParallel } from '../scout/proof/in-parallel.js';
import { prove, venueOf } from '../scout/proof/prove.js';
import { replay } from '../scout/proof/replay.js';
import { scout } from '../scout/scout.js';
import { visit } from '../scout/visit.js';
import { CONFIG_PATH } from '../settings/config-file.js';
import type { Settings } from '../settings/settings.js';
import type { Attached, Workbench } from './workbench.js';

const SHOWN = { findings: 25, gaps: 6 };
/** Shares of a report's time, after which no more of these are begun. */
const INSPECTING_ENDS = 0.4;
const RECHECKING_ENDS = 0.8;

export interface Errand {
  bench: Workbench;
  app: Attached;
  seconds: number;
  signal: AbortSignal;
}

/** The model-free scout, from the start. Its result takes the place of the last one, since the app may have changed. */
export async function crawlApp(
  { bench, app, seconds, signal }: Errand,
  depth: Settings['depth'] | undefined,
): Promise<string> {
  const { context } = app.expedition;
  const settings = { ...context.settings, depth: depth ?? context.settings.depth };
  const deadline = context.clock.now() + seconds * 1000;
  const result = await scout(app.url, { ...context, settings, deadline, signal }, { browser: bench.browser });
  if (result.status === 'failed') throw new Error(result.error ?? 'The crawl was cancelled.');
  app.crawl = result;
  const more = result.stop === 'time' ? ['The time ran out. Give more `seconds`, or `depth: "pages"`.'] : [];
  return [write(bench, app, sessionsResult(app, [])), ...more].join('\n');
}

/** Inspects the pages that the sessions were on, replays what they found, and writes the report. */
export async function reportOn({ bench, app, seconds }: Errand): Promise<string> {
  const { expedition, crawl } = app;
  const { context, survey, book, crew } = expedition;
  const began = context.clock.now();
  const done = new Set([...survey.pages, ...(crawl?.coverage.examined.flatMap(({ places }) => places) ?? [])]);
  const routes = [...bench.pagesOf(app).keys()].filter((route) => !done.has(route));
  const unvisited = await inParallel(routes, context, began + seconds * 1000 * INSPECTING_ENDS, async (route) => {
    await visit(expedition, { route, lead: 'link', depth: 1, chain: 0 }, routes.indexOf(route));
  });

  // Whoever asks again may have mended the app meanwhile.
  const fixed: Finding[] = [];
  const isGone = async (finding: Finding) => (await replay(finding, venueOf(expedition))).verdict === 'holds';
  const proved = book.findings().filter(({ proof, wrote }) => proof === 'reproduced' && !wrote);
  await prove(expedition, began + seconds * 1000);
  await inParallel(proved, context, began + seconds * 1000 * RECHECKING_ENDS, async (finding) => {
    if ((await isGone(finding)) && (await isGone(finding))) fixed.push(finding);
  });
  for (const { id } of fixed) book.remove(id);
  await crew.dismiss();

  const gone = fixed.map(({ id, title }) => `No longer there: ${id} ${truncate(oneLine(title), 140)}`);
  return [write(bench, app, sessionsResult(app, unvisited)), ...gone].join('\n');
}

function sessionsResult({ expedition: { survey, book }, crawl }: Attached, unvisited: readonly string[]): SourceResult {
  const isWhole = unvisited.length === 0;
  const isEmpty = !crawl && survey.pages.length === 0 && book.size === 0;
  return {
    source: 'scout',
    status: isEmpty ? 'failed' : isWhole ? 'complete' : 'partial',
    stop: isWhole ? 'done' : 'time',
    findings: book.findings(),
    coverage: survey.coverage({ unvisited: unvisited.map((route) => [route, SKIPPED.stopped]), isFinished: false }),
  };
}

function write(bench: Workbench, { url, crawl, expedition }: Attached, own: SourceResult): string {
  const { settings, clock, secrets } = expedition.context;
  const seconds = Math.round((clock.now() - bench.startedAt) / 1000);
  const assembled = assembleReport({
    run: { id: bench.run, name: settings.name, startedAt: new Date(bench.startedAt).toISOString(), seconds, url },
    results: crawl ? [crawl, own] : [own],
    usage: NO_USAGE,
    notes: crawl ? [] : ['Only the pages that an agent opened were examined.'],
    settings,
    diff: undefined,
    step: 1,
    earlier: undefined,
  });
  const report = reportSchema.parse(secrets.redactData(assembled, FIXED_FIELDS));
  writeReport(bench.folder, report, settings.sarifAnchor ?? CONFIG_PATH, settings);

  const { findings, coverage, status } = report;
  const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
  const rest = findings.length - SHOWN.findings;
  return [
    `Status: ${status}. Pages examined: ${pages}. Findings: ${findings.length}.`,
    ...findings.slice(0, SHOWN.findings).map(lineOf),
    ...(rest > 0 ? [`…and ${rest} more in the report.`] : []),
    ...coverage.gaps.slice(0, SHOWN.gaps).map((gap) => `Not examined: ${truncate(oneLine(gap), 240)}`),
    `Report: ${join(bench.folder.path, 'report.json')}, beside report.html, screenshots/ID.png and tests/ID.spec.ts`,
  ].join('\n');
}

function lineOf({ id, severity, rule, proof, title, routes, location }: Finding): string {
  const where = [routes[0], location && `${location.path}:${location.line}`].filter(Boolean).join(', ');
  return `- ${id} ${severity} ${rule} (${proof}): ${truncate(oneLine(title), 140)} [${truncate(where, 160)}]`;
}
