import type { Coverage, RouteCoverage } from './coverage.js';
import { byImportance } from './finding.js';
import type { Finding } from './finding.js';
import type { SourceOutcome, Status, Stop, Usage } from './report.js';

/** One finding for each id, holding every route on which it was seen. */
export function combineFindings(findings: readonly Finding[]): Finding[] {
  const byId = new Map<string, Finding>();
  for (const finding of findings) {
    const first = byId.get(finding.id);
    byId.set(finding.id, first ? { ...first, routes: [...new Set([...first.routes, ...finding.routes])] } : finding);
  }
  return [...byId.values()].sort(byImportance);
}

const THOROUGHNESS: readonly RouteCoverage['state'][] = ['skipped', 'visited', 'explored'];

export function combineCoverage(parts: readonly Coverage[]): Coverage {
  const routes = new Map<string, RouteCoverage>();
  for (const entry of parts.flatMap((part) => part.routes)) {
    const known = routes.get(entry.route);
    if (!known || THOROUGHNESS.indexOf(entry.state) > THOROUGHNESS.indexOf(known.state)) routes.set(entry.route, entry);
  }
  return {
    routes: [...routes.values()],
    gaps: [...new Set(parts.flatMap((part) => part.gaps))],
    examined: parts.flatMap((part) => part.examined),
  };
}

export function overallOutcome(outcomes: readonly SourceOutcome[]): { status: Status; stop: Stop } {
  const all = (status: Status) => outcomes.every((outcome) => outcome.status === status);
  const stops = outcomes.map((outcome) => outcome.stop);
  return {
    status: all('complete') ? 'complete' : all('failed') ? 'failed' : 'partial',
    stop: stops.includes('cancelled') ? 'cancelled' : (stops.find((stop) => stop !== 'done') ?? 'done'),
  };
}

/** One outcome for each source, however often it ran. An idle one is no success that could soften a failure. */
export function combineOutcomes(outcomes: readonly SourceOutcome[]): SourceOutcome[] {
  return [...new Set(outcomes.map(({ source }) => source))].map((source) => {
    const own = outcomes.filter((outcome) => outcome.source === source);
    const worked = own.filter(({ idle }) => !idle);
    if (worked.length === 0) return { source, ...overallOutcome(own), idle: true };
    const worst = worked.find(({ lost }) => lost) ?? worked.find(({ error }) => error);
    return { source, ...overallOutcome(worked), error: worst?.error, lost: worst?.lost };
  });
}

/** A sum with an unknown part is unknown. What is known of the cost stays as its floor. */
export function combineUsage(a: Usage, b: Usage): Usage {
  const sum = (key: Exclude<keyof Usage, 'leastCostUsd'>) =>
    a[key] === null || b[key] === null ? null : a[key] + b[key];
  const costUsd = sum('costUsd');
  const leastCostUsd = (a.costUsd ?? a.leastCostUsd ?? 0) + (b.costUsd ?? b.leastCostUsd ?? 0);
  return {
    turns: sum('turns'),
    inputTokens: sum('inputTokens'),
    cachedTokens: sum('cachedTokens'),
    outputTokens: sum('outputTokens'),
    costUsd,
    ...(costUsd === null && leastCostUsd > 0 && { leastCostUsd }),
  };
}
