import { existsSync, lstatSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../base/decode.js';
import { count, listSome, quote } from '../base/text.js';
import type { Examined } from '../findings/coverage.js';
import { byImportance } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import type { SourceResult } from '../findings/source-result.js';
import type { ChangedLines } from '../git/changed-lines.js';
import { identify } from '../rounds/identity.js';
import { lateTest, lineMarks } from '../rounds/line-marks.js';
import type { Lines } from '../rounds/line-marks.js';
import type { SourceContext } from '../source/context.js';
import { readFileUpTo } from '../system/read-file.js';
import { failuresOf, unparsedFiles } from './failures.js';
import type { Failures } from './failures.js';
import { packageFolderOf } from './package-folder.js';
import { pathResolver } from './paths.js';
import { readLogs } from './read-logs.js';
import type { Logs } from './read-logs.js';
import { findingsOf, toolOf } from './results.js';

/** Code scanning keeps no more than this either. */
const MOST_RESULTS = 5000;
const LARGEST_SOURCE_MB = 4;

export type ImportContext = Pick<
  SourceContext,
  'settings' | 'workspace' | 'changedLines' | 'earlier' | 'journal' | 'log'
>;

interface ToolRun {
  tool: string;
  /** The package that its log speaks for, or empty for the whole repository. */
  folder: string;
  findings: Finding[];
  failures: Failures;
}

/** Brings other tools' results into the rounds. */
export async function importSarif(context: ImportContext): Promise<SourceResult> {
  const { settings, workspace, changedLines, log } = context;
  const attempt = context.journal.begin('import');
  const logs = await readLogs(settings.sarif, workspace);
  const runs = toolRuns(logs, context);
  const isChanged = ({ location }: Finding) => changedLines.has(location?.path ?? '');
  const all = distinct(runs.flatMap((run) => run.findings));
  const kept = all
    .toSorted((a, b) => Number(isChanged(b)) - Number(isChanged(a)) || byImportance(a, b))
    .slice(0, MOST_RESULTS);

  const problems = [...logs.problems, ...runs.flatMap(describeFailures)];
  const dropped = all.length - kept.length;
  const gaps = [
    ...problems,
    ...(dropped > 0 ? [`${count(dropped, 'result')} beyond the first ${MOST_RESULTS} were left out.`] : []),
  ];
  // A file that is missing may have held any tool's results.
  const whole = logs.problems.length === 0 && all.filter(isChanged).length <= MOST_RESULTS;
  const usable = kept.length > 0 || runs.some(({ failures }) => !failures.isTotal);
  const status = !usable ? 'failed' : whole && problems.length === 0 ? 'complete' : 'partial';

  const entries = context.earlier.entries.filter(({ source }) => source === 'sarif');
  const earlierPaths = entries.flatMap(({ location }) => location?.path ?? []);
  const named = [...kept, ...entries].flatMap(({ location }) => location?.path ?? []);
  const files = readFiles(workspace, [...changedLines.keys(), ...named]);
  const lines = rangesOf(changedLines);
  const isLate = lateTest(context.earlier.marks('sarif'), lines, files);
  const located = kept.filter((finding): finding is Finding & { location: Location } => finding.location !== undefined);
  const findings = [
    ...identify(located, entries, files).map((finding): Finding =>
      isLate(finding.location) ? { ...finding, late: true } : finding,
    ),
    ...kept.filter(({ location }) => !location),
  ];

  if (usable)
    log.info(`Imported ${count(kept.length, 'result')} from ${listSome([...new Set(runs.map(({ tool }) => tool))])}.`);
  attempt.end(usable ? 'passed' : 'failed', { results: kept.length });
  return {
    source: 'sarif',
    status,
    stop: usable ? 'done' : 'could-not-start',
    error: problems.length > 0 ? problems.slice(0, 5).join('\n') : undefined,
    findings,
    coverage: {
      routes: [],
      gaps,
      examined: whole ? examinedBy(runs, [...changedLines.keys()], earlierPaths, workspace) : [],
    },
    marks: status === 'complete' ? lineMarks(lines, files) : undefined,
  };
}

function toolRuns({ runs }: Logs, { workspace, settings }: ImportContext): ToolRun[] {
  return runs.map(({ run, file }) => {
    // A tool of one package in a monorepo writes paths relative to that package, and usually its report there too.
    const folders = [dirname(file), resolve(settings.workingDirectory ?? '.'), process.cwd(), workspace];
    const pathOf = pathResolver(run, workspace, folders);
    const findings = findingsOf(run, pathOf);
    const own = packageFolderOf(file, workspace);
    const folder = findings.every(({ location }) => !location || location.path.startsWith(own)) ? own : '';
    return { tool: toolOf(run), folder, findings, failures: failuresOf(run, pathOf) };
  });
}

/** A comment points at a line, so results that differ only in their column, or in the file that held them, are one. */
function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [JSON.stringify([finding.id, finding.location]), finding])).values()];
}

function describeFailures({ tool, failures: { isTotal, files, reason } }: ToolRun): string[] {
  const why = reason ? ` (${quote(reason)})` : '';
  if (isTotal) return [`${tool} says that it failed${why}, so its earlier findings stay open. See its log.`];
  const named = files.map((file, index) => `${quote(file)}${index === 0 ? why : ''}`);
  return files.length > 0 ? [`${tool} could not process ${listSome(named)}.`] : [];
}

/** SARIF does not say which files were clean, so a tool that ran to its end is taken to have seen all of its package's. */
function examinedBy(
  runs: readonly ToolRun[],
  changed: readonly string[],
  earlier: readonly string[],
  workspace: string,
): Examined[] {
  const unprocessed = new Set(
    runs.flatMap(({ failures, findings }) => [...failures.files, ...unparsedFiles(findings)]),
  );
  const failed = new Set(runs.filter(({ failures }) => failures.isTotal).map(({ tool }) => tool));
  const finished = runs.filter(({ tool }) => !failed.has(tool));
  const paths = [...new Set([...changed, ...earlier])].filter((path) => !unprocessed.has(path));
  const deleted = new Set(paths.filter((path) => !existsSync(join(workspace, path))));
  const inPackages = finished
    .filter(({ folder }) => folder !== '')
    .map(({ tool, folder }): Examined => ({
      source: 'sarif',
      rules: [`${tool}/*`],
      places: paths.filter((path) => path.startsWith(folder) || deleted.has(path)),
      exhaustive: false,
    }));
  if (runs.every(({ folder }) => folder !== '')) return inPackages;
  const rules = [...new Set(finished.filter(({ folder }) => folder === '').map(({ tool }) => `${tool}/*`))];
  const seen: Examined = {
    source: 'sarif',
    rules,
    places: changed.filter((path) => !unprocessed.has(path)),
    exhaustive: true,
  };
  return unprocessed.size > 0
    ? [seen, ...inPackages, { source: 'sarif', rules: [], places: [...unprocessed], exhaustive: false }]
    : [seen, ...inPackages];
}

function rangesOf(changedLines: ChangedLines): Lines[] {
  const ranges: Required<Lines>[] = [];
  for (const [path, lines] of changedLines) {
    for (const line of lines) {
      const last = ranges.at(-1);
      if (last?.path === path && last.endLine === line - 1) last.endLine = line;
      else ranges.push({ path, line, endLine: line });
    }
  }
  return ranges;
}

function readFiles(workspace: string, paths: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const path of new Set(paths)) {
    try {
      const file = join(workspace, path);
      if (lstatSync(file).isFile()) files.set(path, decodeText(readFileUpTo(file, LARGEST_SOURCE_MB)));
    } catch {
      // It was deleted or renamed, or is too large.
    }
  }
  return files;
}
