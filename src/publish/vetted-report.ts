import { truncate } from '../base/text.js';
import { combineFindings, combineOutcomes, overallOutcome } from '../findings/combine.js';
import type { Finding } from '../findings/finding.js';
import { NO_USAGE } from '../findings/report.js';
import type { Report, SourceOutcome } from '../findings/report.js';
import { tuneFindings } from '../findings/tuning.js';
import type { LaneRecord } from '../findings/verification.js';
import type { PullRequestTarget } from '../github/target.js';
import type { Entry } from '../rounds/ledger.js';
import type { Settings } from '../settings/settings.js';

const LONGEST = { name: 200, path: 500, prose: 4000 };
const MOST = { routes: 1000, steps: 50, trace: 16, remarks: 100, marks: 20_000, lanes: 51 };

const PROVENANCE = "These results come from a run of the pull request's own code, which could have altered them.";
const UNVERIFIED_REVIEW =
  "A model's review in that run cannot be verified. Comment `/outrider review` for one that can.";

export interface Vetting {
  pull: PullRequestTarget;
  settings: Settings;
  /** From the pull request's ledger. */
  entries: readonly Entry[];
  notes: readonly string[];
}

/**
 * What may be believed of a report that the pull request's own code could have written. It can raise findings, and
 * close those of the sources that need no key. Fields are copied one by one, so a new one is left out until it is added.
 */
export function vetReport(claimed: Report, { pull, settings, entries, notes }: Vetting): Report {
  const reviewed = new Set(entries.filter(({ source }) => source === 'review').map(({ id }) => id));
  const isOwn = (id: string) => !reviewed.has(id);
  // A trusted review would take a defect that it finds for one that was planted in its name, and stay silent.
  const believed = claimed.findings.filter(({ id, source }) => source !== 'review' && isOwn(id));
  const marks = claimed.marks?.sarif?.slice(0, MOST.marks);
  const tuned = tuneFindings(believed.map(vetFinding), settings);
  const sources = combineOutcomes(claimed.sources).map(vetOutcome);
  const { startedAt, seconds, id } = claimed.run;
  const { routes, gaps, examined } = claimed.coverage;
  return {
    version: claimed.version,
    ...overallOutcome(sources),
    run: {
      id: truncate(id, LONGEST.name),
      name: settings.name,
      startedAt,
      seconds,
      commit: pull.headSha,
      head: pull.headSha,
      pull: pull.number,
    },
    sources,
    findings: combineFindings(tuned.findings),
    ignored: tuned.ignored,
    coverage: {
      routes,
      gaps: remarks(gaps),
      examined: examined
        .filter(({ source }) => source !== 'review')
        .map((statement) => ({ ...statement, gone: statement.gone?.filter(isOwn) })),
    },
    verify: claimed.verify && { lanes: claimed.verify.lanes.slice(0, MOST.lanes).map(vetLane) },
    marks: marks && { sarif: marks },
    notes: [...new Set([PROVENANCE, ...notes, ...remarks(claimed.notes)])],
    usage: NO_USAGE,
  };
}

/** The ledger would take a complete review for one that needs no further look. */
function vetOutcome(outcome: SourceOutcome): SourceOutcome {
  const unverified = outcome.source === 'review' && outcome.status === 'complete';
  return unverified
    ? { ...outcome, status: 'partial', error: UNVERIFIED_REVIEW }
    : { ...outcome, error: cut(outcome.error, LONGEST.prose) };
}

function vetFinding(finding: Finding): Finding {
  const { id, source, severity, proof, change, viewport, conditions, location } = finding;
  return {
    id,
    source,
    severity,
    proof,
    change,
    viewport,
    conditions,
    rule: truncate(finding.rule, LONGEST.name),
    title: truncate(finding.title, LONGEST.name),
    message: truncate(finding.message, LONGEST.prose),
    evidence: cut(finding.evidence, LONGEST.prose),
    routes: finding.routes.slice(0, MOST.routes).map((route) => truncate(route, LONGEST.path)),
    steps: finding.steps.slice(0, MOST.steps),
    location: location && location.path.length <= LONGEST.path ? location : undefined,
    role: cut(finding.role, LONGEST.name),
    selector: cut(finding.selector, LONGEST.path),
    scope: cut(finding.scope, LONGEST.name),
    late: source === 'sarif' ? finding.late : undefined,
    trace: finding.trace?.slice(0, MOST.trace).map((hash) => truncate(hash, LONGEST.name)),
    screenshot: cut(finding.screenshot, LONGEST.path),
    test: cut(finding.test, LONGEST.path),
    log: finding.log && finding.log.path.length <= LONGEST.path ? finding.log : undefined,
  };
}

function vetLane({ name, state, tests, attempts, seconds, ...lane }: LaneRecord): LaneRecord {
  const told = { flaky: remarks(lane.flaky), changed: remarks(lane.changed), remarks: remarks(lane.remarks) };
  return { name: truncate(name, LONGEST.name), state, tests, attempts, seconds, ...told, logs: [] };
}

function remarks(lines: readonly string[]): string[] {
  return lines.slice(0, MOST.remarks).map((line) => truncate(line, LONGEST.prose));
}

function cut(text: string | undefined, limit: number): string | undefined {
  return text && truncate(text, limit);
}
