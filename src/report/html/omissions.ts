import { printable } from '../../base/text.js';
import type { Finding } from '../../findings/finding.js';
import type { Moment, Replay } from '../../findings/replay.js';
import type { Report } from '../../findings/report.js';
import { pathHider } from './absolute-paths.js';
import type { Origin } from './absolute-paths.js';
import type { PageInput } from './page-input.js';

/** Routes, and code that would be wrong if it were changed. */
const VERBATIM = new Set(['route', 'routes', 'places', 'diff', 'suggestion']);
/** An app that did not start has its output quoted in the error. */
const QUOTED_OUTPUT = / ?Its last output:[^]*/;

/** The input less prompts, tool results, log text and absolute paths. It is done once, so that no section can forget. */
export function withoutDetails(input: PageInput): PageInput {
  const { report, replay, rounds } = input;
  const hide = pathHider(routesIn(report));
  const clean = <T>(data: T, origin: Origin) =>
    rewritten(data, (text) => hide(printable(text).replace(QUOTED_OUTPUT, ''), origin)) as T;
  const cleanFinding = (finding: Finding) =>
    clean(withoutOutput(finding), finding.routes.length > 0 ? 'browser' : 'machine');

  function cleanReport({ findings, coverage, lanes, playtest, shown, ...rest }: Report): Report {
    const ofApp = clean({ coverage, lanes, playtest, shown }, 'browser');
    return { ...clean(rest, 'machine'), ...ofApp, findings: findings.map(cleanFinding) };
  }

  return {
    ...input,
    report: report && cleanReport(report),
    replay: replay && clean(withoutWhatWasSent(replay), 'machine'),
    rounds: clean(rounds, 'browser'),
  };
}

/** The same data with each string rewritten. */
function rewritten(data: unknown, rewrite: (text: string) => string): unknown {
  if (typeof data === 'string') return rewrite(data);
  if (Array.isArray(data)) return data.map((item) => rewritten(item, rewrite));
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, field]) => [key, VERBATIM.has(key) ? field : rewritten(field, rewrite)]),
  );
}

function routesIn(report: Report | undefined): string[] {
  const covered = report?.coverage.routes.map(({ route }) => route) ?? [];
  return [...covered, ...(report?.findings.flatMap(({ routes }) => routes) ?? [])];
}

function withoutOutput(finding: Finding): Finding {
  const { source, evidence, probe } = finding;
  return {
    ...finding,
    evidence: source === 'verify' ? undefined : evidence,
    probe: probe && { ...probe, output: undefined },
  };
}

function withoutWhatWasSent(replay: Replay): Replay {
  const kept = (moment: Moment): Moment[] => {
    if (moment.kind === 'prompt') return [];
    return [moment.kind === 'tool' ? { ...moment, result: null } : moment];
  };
  const parts = replay.parts.map((part) => ({
    ...part,
    attempts: part.attempts.map((attempt) => ({ ...attempt, moments: attempt.moments.flatMap(kept) })),
  }));
  return { ...replay, parts };
}
